"""The referee's answers in words and suit symbols."""

from collections.abc import Iterable

from .. import v1
from ..core.cards import say_all
from ..core.dealers import say_seats
from ..core.spelling import read_meld_card


def say_cards(cards: Iterable[str]) -> str:
    return say_all([read_meld_card(card) for card in cards])


def say_melds(melds: Iterable[v1.Meld]) -> str:
    return " | ".join(say_cards(meld.cards) for meld in melds)


def say_ruling(ruling: int) -> str:
    return v1.Ruling.Name(ruling).removeprefix("RULING_").capitalize()


def say_move(move: v1.Move) -> str:
    """As in `Seat 0 lays off 7♠ on meld 2`."""
    return f"Seat {move.player} {_say_action(move)}"


def _say_action(move: v1.Move) -> str:
    match move.WhichOneof("action"):
        case "draw":
            card = f" {say_cards([move.draw.card])}" if move.draw.card else ""
            pile = "stock" if move.draw.pile == v1.PILE_STOCK else "discards"
            return f"draws{card} from the {pile}"
        case "meld":
            return f"melds {say_cards(move.meld.cards)}"
        case "lay_off":
            return f"lays off {say_cards(move.lay_off.cards)} on meld {move.lay_off.meld}"
        case "switch_joker":
            cards = say_cards(move.switch_joker.cards)
            return f"switches {cards} for a joker in meld {move.switch_joker.meld}"
        case "discard":
            return f"discards {say_cards([move.discard.card])}"
        case "reshuffle":
            return f"reshuffles {len(move.reshuffle.stock)} discards"
        case "show":
            return f"shows {say_cards(move.show.cards)}"
        case "knock":
            card = f", discarding {say_cards([move.knock.card])}" if move.knock.card else ""
            melds = f", with {say_melds(move.knock.melds)}" if move.knock.melds else ""
            return f"knocks{card}{melds}"
        case "end_turn":
            return "ends the turn"
        case "dead":
            return "declares Dead"
        case "forfeit":
            return "forfeits"
        case _:
            return "passes"


def say_result(result: v1.RoundResult) -> str:
    ending = v1.Ending.Name(result.ending).removeprefix("ENDING_").replace("_", " ").lower()
    scores = ", ".join(map(str, result.scores)) + (" (known cards only)" if result.partial else "")
    is_open = result.partial and not result.winners
    winners = "hidden cards decide who" if is_open else say_seats(list(result.winners))
    return f"{ending}; scores {scores}; {winners} won"


def say_finding(finding: v1.Finding) -> list[str]:
    """A heading line, then the rule and any witness, indented."""
    place = f" at move {finding.move_index}" if finding.HasField("move_index") else ""
    lines = [f"{finding.code}{place}: {finding.message}", f"  Rule: {finding.rule}"]
    if finding.HasField("witness"):
        lines.append(f"  Could have played: {say_move(finding.witness)}")
    return lines
