"""The Python client. Import its public names from `rummy_referee`."""
