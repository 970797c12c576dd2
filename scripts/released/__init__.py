"""Records what a release answers and offers, for tests/released to hold later versions to."""
