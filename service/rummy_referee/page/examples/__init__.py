"""The logs that the page offers as examples."""
