"""Classic Canasta, for two partnerships or two players."""
