"""Keys, the DSSE envelope, and verification."""
