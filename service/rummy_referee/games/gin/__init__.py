"""Gin Rummy and Oklahoma Gin."""
