"""A stateless referee for rummy games."""
