"""One module for each family of games: its turn, its scoring and its rulesets."""
