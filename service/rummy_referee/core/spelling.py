"""Reads cards however people and other programs spell them, and refuses what is ambiguous."""

from __future__ import annotations

import unicodedata
from typing import Final

from .cards import AS_CARD, AS_RANK, JOKER, NAMES, NO_CARD, RANKS, SUIT_SYMBOLS, SUITS
from .errors import BadInput, quoted

_RANK_WORDS: Final = (
    "ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
    "jack", "queen", "king",
)  # fmt: skip
_SUIT_WORDS: Final = ("club", "diamond", "heart", "spade")
_WHITE_SUITS: Final = "♧♢♡♤"
_FIRST_FACES: Final = (0x1F0D1, 0x1F0C1, 0x1F0B1, 0x1F0A1)
_JOKERS: Final = ("jk", "joker", "x1", "x2", "bj", "rj", "pj", "🂿", "🃏", "🃟")
_LONGEST: Final = 80


def _rank_spellings() -> dict[str, int]:
    spellings = {"10": 9}
    for rank in range(13):
        spellings[RANKS[rank].lower()] = rank
        spellings[_RANK_WORDS[rank]] = rank
    return spellings


def _card_spellings() -> dict[str, int]:
    spellings = dict.fromkeys(_JOKERS, JOKER)
    for suit in range(4):
        for written, rank in [*_rank_spellings().items(), ("0", 9)]:
            card = suit * 13 + rank
            for sign in (SUITS[suit].lower(), SUIT_SYMBOLS[suit], _WHITE_SUITS[suit]):
                spellings[written + sign] = card
                spellings[sign + written] = card
            spellings[f"{written}of{_SUIT_WORDS[suit]}"] = card
            spellings[f"{written}of{_SUIT_WORDS[suit]}s"] = card
            # Unicode puts a knight between the jack and the queen.
            spellings[chr(_FIRST_FACES[suit] + rank + (1 if rank > 10 else 0))] = card
    return spellings


_RANK_SPELLINGS: Final = _rank_spellings()
_CARD_SPELLINGS: Final = _card_spellings()
_AS_WRITTEN: Final = {name: card for card, name in enumerate(NAMES) if name}


def _plain(text: str) -> str:
    if len(text) > _LONGEST:
        return ""
    folded = unicodedata.normalize("NFKC", text).lower()
    return "".join(folded.replace("\ufe0f", "").replace("\ufe0e", "").split())


def _unreadable(text: str) -> BadInput:
    plain = _plain(text)
    bare = plain.strip("cdhs" + SUIT_SYMBOLS + _WHITE_SUITS)
    if plain == "j":
        why = "some programs mean a jack by it and some a joker; write JH (with its suit) or JK"
    elif bare == "1" or plain.startswith("1of"):
        why = "some programs mean an ace by 1 and some a ten; write AH or TH (with its suit)"
    elif plain.isdigit():
        why = "programs number their cards differently; write a rank and a suit, such as 7H"
    elif plain in _RANK_SPELLINGS:
        why = "it needs a suit here, such as KH"
    else:
        why = "write a rank (A 2-9 T J Q K) and a suit (C D H S), such as TH, or JK for a joker"
    return BadInput("", f"{quoted(text)} is not a card: {why}")


def read_meld_card(text: str) -> int:
    """A card that is going on the table, where a joker may be pinned."""
    card = _AS_WRITTEN.get(text, NO_CARD)
    if card != NO_CARD:
        return card
    written, pinned, pin = _plain(text).partition("=")
    card = _CARD_SPELLINGS.get(written, NO_CARD)
    if card == NO_CARD:
        raise _unreadable(text)
    if not pinned:
        return card
    if card != JOKER:
        raise BadInput("", f"{quoted(text)} is not a card: only a joker is pinned, as in JK=5H")
    if pin in _RANK_SPELLINGS:
        return AS_RANK + _RANK_SPELLINGS[pin]
    card = _CARD_SPELLINGS.get(pin, JOKER)
    if card == JOKER:
        raise BadInput(
            "", f"{quoted(text)} is not a card: pin a joker to a card (JK=5H) or a rank (JK=5)"
        )
    return AS_CARD + card


def read_card(text: str) -> int:
    """A card in a hand or a pile."""
    card = read_meld_card(text)
    if card > JOKER:
        raise BadInput("", f"{quoted(text)} is pinned, but outside a meld a joker is just JK")
    return card


def read_bare_rank(text: str) -> int:
    """The rank, if the text is a rank alone, which will do for counting; else NO_CARD."""
    if text in _AS_WRITTEN:
        return NO_CARD
    plain = _plain(text)
    return NO_CARD if plain == "j" else _RANK_SPELLINGS.get(plain, NO_CARD)
