"""Signals of cheating that breaks no rule. docs/guides/fairness.md has the method."""
