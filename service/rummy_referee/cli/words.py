"""The referee's answers in words and suit symbols. People count rounds and moves from 1."""

from collections.abc import Iterable, Sequence

from .. import v1
from ..api.limits import Limits
from ..api.read_moves import read_move
from ..codec.unpack import unpack
from ..core.cards.spelling import Spelling
from ..core.limits import MOST_SEATS
from ..languages.seats import Seats
from ..languages.voice import Voice


def say_cards(cards: Iterable[str], spelling: Spelling) -> str:
    return spelling.say_all([spelling.read_meld_card(card) for card in cards])


def say_melds(melds: Iterable[v1.Meld], spelling: Spelling) -> str:
    return " | ".join(say_cards(meld.cards, spelling) for meld in melds)


def say_ruling(ruling: int) -> str:
    return v1.Ruling.Name(ruling).removeprefix("RULING_").capitalize()


def say_move(move: v1.Move, spelling: Spelling, names: Sequence[str] = ()) -> str:
    said = read_move(unpack(move), spelling, MOST_SEATS, Limits()).said()
    return Voice(spelling, list(names)).words(said)


def say_result(result: v1.RoundResult, spelling: Spelling, names: Sequence[str] = ()) -> list[str]:
    """An explained result: how it ended, then each score over its workings."""
    lines = [result.summary]
    for seat, score in enumerate(result.scores):
        who = Seats(list(names)).subject([seat])
        if seat in result.uncounted:
            lines.append(f"{who}'s score depends on hidden cards")
        else:
            lines.append(f"{who} scores {score}")
            lines += say_workings(
                [each for each in result.workings if each.player == seat], spelling
            )
    return lines


def say_bonuses(
    workings: Sequence[v1.Working], spelling: Spelling, names: Sequence[str] = ()
) -> list[str]:
    lines: list[str] = []
    for seat in sorted({each.player for each in workings}):
        lines.append(f"Bonuses for {Seats(list(names)).named([seat])}")
        lines += say_workings([each for each in workings if each.player == seat], spelling)
    return lines


def say_workings(workings: Iterable[v1.Working], spelling: Spelling) -> list[str]:
    return [
        f"{each.points:>6}  {each.text}{': ' * bool(each.cards)}{say_cards(each.cards, spelling)}"
        for each in workings
    ]


def say_finding(finding: v1.Finding, spelling: Spelling) -> list[str]:
    """A heading line, then the rule and any witness, indented."""
    place = f" at move {finding.move_index + 1}" if finding.HasField("move_index") else ""
    lines = [f"{finding.code}{place}: {finding.message}", f"  Rule: {finding.rule}"]
    if finding.HasField("witness"):
        lines.append(f"  Could have played: {say_move(finding.witness, spelling)}")
    return lines
