"""Rummy and its relatives."""
