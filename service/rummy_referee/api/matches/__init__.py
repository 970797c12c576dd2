"""The match calls: their steps, views and receipts, and the bytes that a match is stored as."""
