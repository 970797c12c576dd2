"""DealRound."""

from __future__ import annotations

import secrets

from .. import v1
from ..codec.unpack import unpack
from ..core.cards.shuffle import commitment
from ..core.errors import BadInput
from ..core.judge.deal import Deal, check_commitments, deal_from, first_round, shuffled_deck
from ..core.table import reading as read
from ..core.table.findings import Illegal
from ..languages.voice import Voice
from . import write
from .context import Context, Outcome
from .read_log import read_shuffle
from .read_rules import RulesAsked


def deal_round(request: v1.DealRoundRequest, context: Context) -> Outcome:
    asked = RulesAsked(request, context.catalogue)
    if request.HasField("player_count"):
        rules = asked.for_players(request.player_count, "playerCount")
    else:
        rules = asked.for_usual_table()
    deal = Deal(read.seat(request.dealer, rules.players, "dealer"))
    read_shuffle(unpack(request.shuffle), deal, context.limits)
    try:
        check_commitments(deal.seeds, deal.commitments)
    except Illegal as broken:
        raise BadInput(
            "shuffle.commitments", Voice(rules.spelling).words(broken.finding.message)
        ) from None
    seeds = deal.seeds or [secrets.token_hex(32)]
    state = deal_from(
        shuffled_deck(seeds, rules, deal.algorithm), deal.dealer, first_round(asked.game, rules)
    )
    commitments = [commitment(seed) for seed in seeds]
    shuffle = v1.Shuffle(algorithm=deal.algorithm, seeds=seeds, commitments=commitments)
    response = v1.DealRoundResponse(state=write.state(asked.game, state), shuffle=shuffle)
    return Outcome(response, asked.ruleset, rules)
