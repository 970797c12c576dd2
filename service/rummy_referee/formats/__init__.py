"""Log files in and out: telling formats apart, the importers, the notation and the reports."""

from .read import read_one_log

__all__ = ["read_one_log"]
