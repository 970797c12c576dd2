"""The parts of "how to play" that games share, under the house rules in force."""

from __future__ import annotations

from typing import Final

from ..sentences import Sentence, sentence, sentence_n
from . import rule_words
from .in_force import Rules

# None holds the place of a sentence that the house rules leave out.
Text = list[Sentence | None]
Guide = dict[Sentence, Text]

DECK: Final = sentence("The deck")
TILES: Final = sentence("The tiles")
DEAL: Final = sentence("The deal")
TURN: Final = sentence("A turn")
MELDS: Final = sentence("Melds")
OPENING: Final = sentence("Opening")
ENDING: Final = sentence("How a round ends")
VALUES: Final = sentence("Card values")
SCORING: Final = sentence("Scoring")

PILES: Final = sentence(
    "The next card is turned up to start the discards, and the rest are the face-down stock."
)
STOCK: Final = sentence("The rest of the cards are the face-down stock.")
OTHER_CARDS: Final = sentence("Every other card counts its number.")


def players(rules: Rules) -> Sentence:
    sizes = rules.table_sizes()
    has_gaps = sizes[-1] - sizes[0] >= len(sizes)
    spans = [[size, size] for size in sizes] if has_gaps else [[sizes[0], sizes[-1]]]
    return sentence("The game is for {allowed} players.", allowed=spans)


def deck(rules: Rules) -> Text:
    jokers = sentence("There are no jokers.")
    if rules.jokers:
        jokers = sentence_n(
            "There is also {count} joker.", "There are also {count} jokers.", rules.jokers
        )
    return [players(rules), _packs(rules), jokers]


def _packs(rules: Rules) -> Sentence:
    decks, seats = rules.decks, rules.players
    if rules.spelling.is_tiles:
        return sentence(
            "It is played with tiles, which are numbered 1 to 13 in each of four colours: red, "
            "blue, black and yellow. With {players}, it has {count} of each tile.",
            players=seats,
            count=decks,
        )
    if rules.min_players == rules.max_players:
        return sentence_n(
            "It uses {count} pack of 52 cards.", "It uses {count} packs of 52 cards.", decks
        )
    return sentence_n(
        "With {players}, it uses {count} pack of 52 cards.",
        "With {players}, it uses {count} packs of 52 cards.",
        decks,
        players=seats,
    )


def deal(rules: Rules) -> Sentence:
    dealt = sentence_n(
        "Each player is dealt {count} card, one at a time, starting on the dealer's left.",
        "Each player is dealt {count} cards, one at a time, starting on the dealer's left.",
        rules.hand_size,
    )
    if rules.dealer_starts:
        return dealt.then(sentence("The dealer plays first."))
    return dealt.then(sentence("That player also plays first."))


def deal_with_piles(rules: Rules) -> Text:
    if rules.has_upcard:
        return [deal(rules), PILES]
    if rules.extra_cards:
        extra = sentence("They are dealt one more card, and take their first turn without drawing.")
        return [deal(rules), extra, STOCK]
    return [deal(rules), STOCK, sentence("None is turned up, so the first draw is from the stock.")]


def melds(rules: Rules) -> Text:
    jokers = sentence("A joker can stand for any card. The other cards are called natural.")
    return [
        sentence(
            "A meld is three or more cards that go together. It is either a set, whose cards have "
            "the same rank, or a run, whose cards follow one another in one suit."
        ),
        rule_words.aces(rules),
        rule_words.meld_sizes(rules),
        rule_words.suits(rules) if rules.decks > 1 else None,
        jokers.then(rule_words.naturals(rules)) if rules.jokers else None,
    ]


def card_values(rules: Rules) -> Text:
    """For the French pack, or one in which each rank counts its number."""
    joker = sentence("A joker counts {points}.", points=rules.joker_points)
    if all(rules.pack.counts_its_number):
        return [joker, OTHER_CARDS] if rules.jokers else [sentence("Each card counts its number.")]
    courts = sentence(
        "An ace counts {points}, and a jack, queen or king counts 10.", points=rules.ace_points
    )
    return [joker if rules.jokers else None, courts, OTHER_CARDS]


def match(rules: Rules) -> Text:
    ends = rules.match
    text: Text = [
        sentence("Scores add up over the rounds, and the highest total leads.")
        if rules.highest_leads
        else sentence("Scores add up over the rounds, and the lowest total leads."),
        rule_words.next_dealer(rules),
    ]
    if ends.target_score:
        text.append(
            sentence("The match ends once a total reaches {target}.", target=ends.target_score)
        )
    if ends.rounds:
        text.append(
            sentence_n(
                "The match lasts {count} round.", "The match lasts {count} rounds.", ends.rounds
            )
        )
        if ends.plays_off_ties:
            text.append(sentence("Players who are then tied for the lead play on until one leads."))
    if ends.eliminate_at:
        out = sentence("A player whose total reaches {target} is out.", target=ends.eliminate_at)
        text += [out, rule_words.rejoining(rules)]
    if not ends.can_end():
        text.append(sentence("The players stop when they like."))
    return text
