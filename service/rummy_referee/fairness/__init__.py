"""Signals of cheating that breaks no rule, across an archive. docs/fairness.md has the method."""
