"""The plain-text notation of docs/reference/notation.md."""
