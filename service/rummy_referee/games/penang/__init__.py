"""Penang Rummy."""
