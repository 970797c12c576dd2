"""Reads files for the page with the command line's own readers, so that the two agree.

These routes ship with the page, and are no part of the API. They pass the same gate as its calls.
"""

from typing import Final

from ...call import AUDIT_GAMES
from ..jobs import Reader
from .games import list_games, open_game, split_file
from .verdicts import compare_receipts, read_verdicts

# Each route, with the call whose key, rate, size and metrics it goes by.
ROUTES: Final[dict[str, tuple[str, Reader]]] = {
    "/page/files:split": (AUDIT_GAMES, split_file),
    "/page/games:list": (AUDIT_GAMES, list_games),
    "/page/games:open": ("AuditGame", open_game),
    "/page/verdicts:read": ("VerifyVerdict", read_verdicts),
    "/page/receipts:compare": ("VerifyVerdict", compare_receipts),
}
