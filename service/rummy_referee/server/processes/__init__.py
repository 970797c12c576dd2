"""The supervisor, its workers, and the helper that does each worker's costly work."""
