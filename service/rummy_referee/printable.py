"""Keeps other people's text from acting on a terminal."""

import re

# Control characters, line and paragraph separators, the marks that reorder text, and surrogates.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    """The text on one line, with anything that a terminal would obey written as an escape."""
    return _UNSAFE.sub(lambda found: found.group().encode("unicode_escape").decode(), text)
