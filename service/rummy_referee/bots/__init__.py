"""Simulated matches, and the quick searches that bots share. They know no game."""
