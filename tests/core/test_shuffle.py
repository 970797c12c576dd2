"""The shuffle. docs/reference/deals.md has a second implementation."""

from collections import Counter

from rummy_referee import v1
from rummy_referee.api.referee import Referee
from rummy_referee.core.judge.deal import shuffled_deck
from rummy_referee.games.catalogue import Catalogue

CATALOGUE = Catalogue()
GIN = CATALOGUE.rules(CATALOGUE.find("gin"), {}, 2)


def test_every_card_is_as_likely_on_top():
    tops = Counter(shuffled_deck([str(seed)], GIN)[0] for seed in range(5200))
    chi_square = sum((tops[card] - 100) ** 2 / 100 for card in range(52))
    assert chi_square < 88  # the 99.9th centile with 51 degrees of freedom


def test_seeds_do_not_run_together():
    decks = [shuffled_deck(seeds, GIN) for seeds in (["ab"], ["a", "b"], ["b", "a"])]
    assert len({tuple(deck) for deck in decks}) == 3


def test_a_deal_without_seeds_is_fresh_and_can_be_repeated_and_audited():
    referee = Referee()
    request = v1.DealRoundRequest(ruleset="penang", player_count=5, dealer=3)
    first, second = (referee.rule("DealRound", request) for _ in range(2))
    assert first.state != second.state
    assert first.state.to_move == 4
    request.shuffle.CopyFrom(first.shuffle)
    assert referee.rule("DealRound", request) == first

    def codes(dealt):
        hands = [{"cards": player.hand} for player in dealt.state.players]
        logged = v1.RoundLog(dealer=3, hands=hands, shuffle=first.shuffle)
        request = v1.AuditGameRequest(log={"ruleset": "penang", "rounds": [logged]})
        return [each.code for each in referee.rule("AuditGame", request).violations]

    assert codes(first) == []
    assert codes(second) == ["BAD_DEAL"]
