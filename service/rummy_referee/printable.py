"""Keeps other people's text from acting on a terminal."""

import re

# Control characters, line and paragraph separators, the marks that reorder text, surrogates, and
# the byte-order mark, which a reader drops.
_UNSAFE = re.compile(
    "[\x00-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufeff]"
)


def printable(text: str) -> str:
    """The text on one line, with anything that a terminal would obey written as an escape."""
    return _UNSAFE.sub(lambda found: found.group().encode("unicode_escape").decode(), text)
