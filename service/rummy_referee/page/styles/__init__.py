"""The page's style sheets."""
