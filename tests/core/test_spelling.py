import pytest

from rummy_referee.core.cards import NAMES
from rummy_referee.core.errors import BadInput
from rummy_referee.core.spelling import read_card, read_meld_card

SPELLINGS = {
    "TH": ["th", " 10 h ", "10H", "0H", "H10", "10♥", "♥10", "10♡", "10♥\ufe0f", "🂺", "１０Ｈ"],
    "QD": ["queen of diamonds", "Queen Of Diamond", "🃍", "dq"],
    "AS": ["🂡", "ace of spades", "SA"],
    "KC": ["🃞", "K♧"],
    "JS": ["🂫", "jack of spades"],
    "JK": ["joker", "X1", "x2", "BJ", "RJ", "PJ", "🃏", "🂿", "🃟"],
    "JK=5H": ["joker = 5♥", "jk=five of hearts"],
    "JK=T": ["JK=10"],
    "JK=J": ["jk=j", "JK=jack"],
}


@pytest.mark.parametrize("name", SPELLINGS)
def test_a_card_is_read_however_it_is_spelled(name):
    assert {NAMES[read_meld_card(text)] for text in SPELLINGS[name]} == {name}


def test_every_card_that_the_referee_writes_reads_back():
    assert all(read_meld_card(name) == card for card, name in enumerate(NAMES) if name)


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("J", "some a joker"),
        ("1H", "some a ten"),
        ("♥1", "some a ten"),
        ("1 of hearts", "some a ten"),
        ("23", "number their cards"),
        ("K", "needs a suit"),
        ("🂬", "write a rank"),
        ("11H", "write a rank"),
        ("5H=5H", "only a joker"),
        ("JK=JK", "pin a joker"),
        ("JK=5H", "outside a meld"),
        ("\x1b[2J" * 999, "write a rank"),
    ],
)
def test_what_is_ambiguous_is_refused_with_the_reason(text, why):
    with pytest.raises(BadInput, match=why) as refusal:
        read_card(text)
    assert "\x1b" not in str(refusal.value)
    assert len(str(refusal.value)) < 250
