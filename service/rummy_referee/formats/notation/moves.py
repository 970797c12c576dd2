"""Moves in the notation, read and written."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from itertools import count
from typing import Any, Final

from ... import v1
from ...core.errors import BadInput
from .words import Words, card_name, check_length, is_quoted, read_text, write_quoted

Fields = dict[str, Any]


def _draw(words: Words, pile: int) -> Iterator[Fields]:
    draw: Fields = {"pile": pile}
    if words.has_card():
        draw["card"] = words.card()
    if words.accept("from"):
        words.accept("the")
        is_stock = words.expect("stock", "discards") == "stock"
        draw["pile"] = v1.PILE_STOCK if is_stock else v1.PILE_DISCARDS
    yield {"draw": draw}


def _melds(words: Words) -> Iterator[Fields]:
    for melds in count(1):
        check_length(melds)
        meld: Fields = {"cards": words.cards(is_meld=True)}
        if words.accept("as"):
            words.accept("a")
            meld["kind"] = f"MELD_KIND_{words.expect('set', 'run').upper()}"
        yield meld
        if not words.accept("|", "/"):
            return


def _meld(words: Words) -> Iterator[Fields]:
    return ({"meld": meld} for meld in list(_melds(words)))


def _onto_meld(words: Words, action: str) -> Iterator[Fields]:
    words.accept("off")
    cards = words.cards()
    words.expect("on", "in", "to")
    words.accept("meld")
    yield {action: {"cards": cards, "meld": words.number("a meld's number, counted from 0")}}


def _knock(words: Words) -> Iterator[Fields]:
    knock: Fields = {}
    if words.accept("discarding") or words.has_card():
        knock["card"] = words.card()
    if words.peek() == "," and words.peek(1) == "with":
        words.pop()
    if words.accept("with"):
        knock["melds"] = list(_melds(words))
    yield {"knock": knock}


def _end_turn(words: Words) -> Iterator[Fields]:
    words.accept("the")
    words.accept("turn")
    yield {"end_turn": {}}


def _declare(words: Words) -> Iterator[Fields]:
    words.expect("dead")
    yield {"dead": {}}


_READERS: Final[dict[tuple[str, ...], Callable[[Words], Iterable[Fields]]]] = {
    ("draws", "draw"): lambda words: _draw(words, v1.PILE_STOCK),
    ("takes", "take"): lambda words: _draw(words, v1.PILE_DISCARDS),
    ("melds", "meld"): _meld,
    ("lays", "lay", "adds", "add"): lambda words: _onto_meld(words, "lay_off"),
    ("switches", "switch"): lambda words: _onto_meld(words, "switch_joker"),
    ("discards", "discard"): lambda words: [{"discard": {"card": words.card()}}],
    ("ends", "end"): _end_turn,
    ("declares", "declare"): _declare,
    ("dead",): lambda words: [{"dead": {}}],
    ("reshuffles", "reshuffle"): lambda words: [{"reshuffle": {"stock": words.cards()}}],
    ("shows", "show"): lambda words: [{"show": {"cards": words.cards()}}],
    ("forfeits", "forfeit"): lambda words: [{"forfeit": {}}],
    ("passes", "pass"): lambda words: [{"pass": {}}],
    ("knocks", "knock"): _knock,
}
_VERBS: Final = {verb: reader for verbs, reader in _READERS.items() for verb in verbs}
KEYWORDS: Final = frozenset([*_VERBS, "on", "in", "to", "with", "from", "and", "then"])
_A_MOVE: Final = "a move: " + ", ".join(verbs[0] for verbs in _READERS)


def read_moves(words: Words, seat: int) -> Iterator[v1.Move]:
    while True:
        if words.peek() not in _VERBS:
            raise words.unexpected(_A_MOVE)
        moves = list(_VERBS[words.pop().lower()](words))
        if is_quoted(words.peek()):
            moves[-1]["note"] = read_text(words.pop())
        for move in moves:
            yield v1.Move(player=seat, **move)
        words.skip_stops()
        if not words.peek():
            return
        words.accept("and")
        words.accept("then")


def write_cards(cards: Iterable[str]) -> str:
    written = " ".join(map(card_name, cards))
    if not written:
        raise BadInput("", "the list is empty; name at least one card")
    return written


def write_move(move: v1.Move) -> str:
    return _write_action(move) + (f" {write_quoted(move.note)}" if move.note else "")


def _write_meld(meld: v1.Meld | v1.NewMeld) -> str:
    kinds = {0: "", v1.MELD_KIND_SET: " as a set", v1.MELD_KIND_RUN: " as a run"}
    if meld.kind not in kinds:
        raise BadInput("kind", f"found {meld.kind}, but expected a set or a run")
    return write_cards(meld.cards) + kinds[meld.kind]


def _write_onto_meld(verb: str, joint: str, action: v1.LayOff | v1.SwitchJoker) -> str:
    if not action.HasField("meld"):
        raise BadInput("meld", "required: the index of a meld on the table, counted from 0")
    return f"{verb} {write_cards(action.cards)} {joint} meld {action.meld}"


def _write_action(move: v1.Move) -> str:
    match move.WhichOneof("action"):
        case "draw" if move.draw.pile in (v1.PILE_STOCK, v1.PILE_DISCARDS):
            verb = "draws" if move.draw.pile == v1.PILE_STOCK else "takes"
            return f"{verb} {card_name(move.draw.card)}" if move.draw.card else verb
        case "draw":
            raise BadInput("draw.pile", "required: PILE_STOCK or PILE_DISCARDS")
        case "meld":
            return f"melds {_write_meld(move.meld)}"
        case "lay_off":
            return _write_onto_meld("lays off", "on", move.lay_off)
        case "switch_joker":
            return _write_onto_meld("switches", "in", move.switch_joker)
        case "discard":
            return f"discards {card_name(move.discard.card)}"
        case "reshuffle":
            return f"reshuffles {write_cards(move.reshuffle.stock)}"
        case "show":
            return f"shows {write_cards(move.show.cards)}"
        case "knock":
            card = f" discarding {card_name(move.knock.card)}" if move.knock.card else ""
            melds = " | ".join(map(_write_meld, move.knock.melds))
            return f"knocks{card} with {melds}" if melds else f"knocks{card}"
        case None:
            raise BadInput("", "the move has no action")
        case action:
            return _BARE_MOVES[action]


_BARE_MOVES: Final = {
    "end_turn": "ends turn",
    "dead": "declares dead",
    "forfeit": "forfeits",
    "pass": "passes",
}
