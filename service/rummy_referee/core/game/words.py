"""What a game is asked to put in words."""

from __future__ import annotations

from ..rules.guide import Guide
from ..rules.in_force import Rules
from ..sentences import Sentence, in_a_row, sentence, sentence_n, tell
from ..table.results import Result
from ..table.state import State


class Label:
    """Something to show beside a seat or, if `seat` is -1, on the table."""

    def __init__(self, seat: int, text: Sentence, cards: list[int] | None = None) -> None:
        self.seat = seat
        self.text = text
        self.cards: list[int] = cards or []


class Words:
    def __init__(self, endings: dict[int, Sentence]) -> None:
        # Every way in which a round can end, as a short sentence without its full stop.
        self.endings = endings

    def codes(self, rules: Rules) -> dict[str, Sentence]:
        """Each of the game's codes, with its rule under these house rules. See `rule_words`."""
        raise NotImplementedError

    def how_to_play(self, rules: Rules) -> Guide:
        """Paragraphs by their titles. `guide` has those that games share."""
        raise NotImplementedError

    def on_timeout(self, rules: Rules) -> Sentence:
        """What the referee does for a player who runs out of time, in one sentence."""
        return sentence(
            "If you run out of time, the referee finishes your turn as simply as it can, usually "
            "with a draw from the stock and a discard."
        )

    def after_timeouts(self, most: int) -> Sentence:
        """What `Play.after_timeouts` does, in one sentence."""
        return sentence_n(
            "A single timeout puts you out of the match for good, and you cannot win it.",
            "After {count} timeouts in a row, you are out of the match for good and cannot win it.",
            most,
        )

    def forfeit_costs(self, rules: Rules) -> list[Sentence]:
        """What the round in play costs a player who leaves: one or two sentences, worst first."""
        return [sentence("You cannot win the round in play, and your hand counts as any loser's.")]

    def labels(self, state: State) -> list[Label]:
        """What the game's own state shows. It may be a seat's view."""
        return []


def paragraphs(words: Words, rules: Rules) -> list[tuple[str, Sentence, Sentence]]:
    """The whole guide: each paragraph's code if it has one, its title and its text."""
    return [
        ("", title, in_a_row([each for each in text if each is not None]))
        for title, text in words.how_to_play(rules).items()
    ] + _warnings(words, rules)


def _warnings(words: Words, rules: Rules) -> list[tuple[str, Sentence, Sentence]]:
    """A table shows one alone, so it has three sentences at most."""
    most, costs = rules.match.max_timeouts, words.forfeit_costs(rules)
    if rules.has_teams():
        costs = [sentence("The first player to quit the match loses it for their team."), *costs]
    timeout = [words.on_timeout(rules), sentence("There is no limit on timeouts.")]
    if most == 1:
        timeout = [words.after_timeouts(most), *costs]
    elif most:
        timeout = [words.on_timeout(rules), words.after_timeouts(most), costs[0]]
    leave = [sentence("If you leave, it is for good, and you cannot win the match."), *costs]
    return [
        ("TIMEOUT", sentence("Running out of time"), in_a_row(timeout)),
        ("LEAVE", sentence("Leaving"), in_a_row(leave)),
    ]


def labels_of(words: Words, state: State) -> list[Label]:
    labels = words.labels(state)
    for seat, player in enumerate(state.players):
        if player.is_out:
            labels.append(Label(seat, tell("OUT_OF_MATCH", "Out of the match")))
        elif player.forfeited:
            labels.append(Label(seat, tell("FORFEITED", "Forfeited")))
    return labels


def summary(words: Words, result: Result) -> Sentence:
    winners = result.winners
    if not result.winners_known:
        outcome = sentence("Hidden cards decide who won the round.")
    elif winners:
        outcome = sentence_n(
            "{winners} won the round.", "{winners} won the round.", len(winners), winners=winners
        )
    else:
        outcome = sentence("Nobody won the round.")
    if result.winners_known and result.uncounted:
        outcome = outcome.then(sentence("Hidden cards leave some scores open."))
    return words.endings[result.ending].then(outcome)
