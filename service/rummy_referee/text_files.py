"""Reads text however it was saved: UTF-8, UTF-16 or UTF-32, with or without a byte-order mark."""

import json
import re
from typing import Final

_SAMPLE: Final = 4096
_NUL_UNITS: Final = re.compile(rb"(?:\0\0\0\0)*+")


def detect_encoding(head: bytes) -> str:
    """Without a mark, NULs between the letters mean UTF-16 or UTF-32. A crash's NULs do not."""
    nuls = _NUL_UNITS.match(head)
    start = nuls.end() if nuls else 0
    sample = head[start : start + _SAMPLE]
    encoding = json.detect_encoding(sample)
    if not encoding.endswith(("-le", "-be")):
        return "utf-8" if start else encoding
    letters = sample.decode(encoding, "replace").replace("\0", "")
    plain = len(letters.encode("ascii", "ignore"))
    return encoding if plain >= max(2, len(letters) / 4) else "utf-8"


class NotText(ValueError):
    """Its message is a sentence for the user."""


def decode_text(data: bytes, errors: str = "strict") -> str:
    """Nothing is guessed. Where only ASCII matters, as in a key, `errors` may be `replace`."""
    encoding = detect_encoding(data)
    try:
        return data.decode(encoding, errors)
    except UnicodeDecodeError as error:
        byte = error.start + len(data) - len(error.object)  # The codec may have dropped the mark.
        name = encoding.upper().removesuffix("-SIG")
        raise NotText(f"byte {byte} is not {name}; save the file as UTF-8") from None
