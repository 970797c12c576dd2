"""The exact hand solver: `hand.best_melds` and `hand.best_opening` are its entry points."""
