"""The page's JavaScript modules, served as written."""
