"""The plain-text notation of docs/notation.md."""
