"""The version that is packaged, printed and signed into verdicts."""

VERSION = "1.1.0"
