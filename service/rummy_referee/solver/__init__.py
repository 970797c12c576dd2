"""Best arrangements and best turns, for any game of sets and runs."""
