"""Whole matches, step by step: plain typed Python, with no protobuf, clock or I/O."""
