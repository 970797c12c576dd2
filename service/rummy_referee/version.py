"""The version that is packaged, printed and signed into verdicts."""

VERSION = "1.0.0"
