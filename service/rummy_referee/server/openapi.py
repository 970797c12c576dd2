"""What `/openapi.json` serves. `scripts/generate_openapi.py` makes the file from the protos."""

from functools import cache
from importlib.resources import files


@cache
def openapi_json() -> bytes:
    return files("rummy_referee.server").joinpath("openapi.json").read_bytes()
