"""One folder for each family of games, and the registry that names them."""
