"""Reads a state, and refuses one that cannot be."""

from __future__ import annotations

from typing import Any, Final

from .. import v1
from ..codec.unpack import unpack
from ..core.errors import BadInput
from ..core.game.game import Game
from ..core.game.wire import Fields, Given, not_in_game
from ..core.judge.positions import check_position
from ..core.limits import MOST_MELDS, check_count
from ..core.rules.in_force import Rules
from ..core.table import reading as read
from ..core.table.findings import Illegal
from ..core.table.melds import Meld
from ..core.table.state import DRAWING, NO_ENDING, NO_PHASE, OVER, PLAYING, Player, State, Turn
from ..core.table.zones import count_cards
from ..languages.voice import Voice
from .read_fields import hand_over, named
from .read_rules import RulesAsked

_STATE: Final = named(
    "dealer to_move phase players melds discards hidden_discards stock stock_size turn ending"
)
_PLAYER: Final = named("hand hidden_cards opened forfeited out")
_MELD: Final = named("cards owner kind points")
_TURN: Final = named("played new_melds opened_this_turn taken_discard")
_ONLY_WITH_DISCARDS: Final = {"discards": "discards", "hidden_discards": "hiddenDiscards"}


def read_state(request: Any, asked: RulesAsked) -> State:
    """The `state` of a request."""
    if not request.HasField("state"):
        raise BadInput("state", "required: the players, the table and whose turn it is")
    message = request.state
    rules = asked.for_players(len(message.players), "state.players")
    try:
        return state_of(message, asked.game, rules)
    except BadInput as error:
        raise error.under("state") from None


def state_of(message: Any, game: Game, rules: Rules) -> State:
    given = Given(rules, message)
    fields = unpack(message)
    hand_over(fields, _STATE, "", given)
    state = game.play.new_state(rules, _players(fields["players"], given))
    game.wire.read_wild(state, given)
    _fill_in_table(game, state, fields, given)
    has_turn = "turn" in fields
    if has_turn:
        hand_over(fields["turn"], _TURN, "turn.", given)
        _fill_in_turn(state.turn, fields["turn"], given)
    game.wire.read_state(state, given)
    if not game.sight.has_discards:
        _refuse_discards(state, fields)
    count_cards(state, game.sight.zones)
    given.finish()
    _check_phase(game, state)
    check_position(game, state, has_turn)
    if fields.get("stock_size", state.stock_size) != state.stock_size:
        raise BadInput(
            "stockSize",
            f"found {fields['stock_size']}, but the cards listed and hidden leave "
            f"{state.stock_size}; check `hiddenCards` and `hiddenDiscards`, or leave it out",
        )
    return state


def check_meld_points(fields: Fields, meld: Meld) -> None:
    points: int = fields.get("points", meld.points)
    if points != meld.points:
        raise BadInput("points", f"found {points}, but the meld is worth {meld.points}")


def check_ending(ending: int, game: Game) -> None:
    endings = game.words.endings
    if ending not in endings:
        allowed = ", ".join([v1.Ending.Name(each) for each in endings])
        problem = f"found {_name(v1.Ending, ending)}, but {game.title} ends as one of {allowed}"
        raise BadInput("ending", problem)


def _name(enum: Any, value: int) -> str:
    return str(enum.Name(value) if value in enum.values() else value)


def _fill_in_table(game: Game, state: State, fields: Fields, given: Given) -> None:
    seats = len(state.players)
    if "dealer" in fields:
        state.dealer = read.seat(fields["dealer"], seats, "dealer")
    if "to_move" in fields:
        state.to_move = read.seat(fields["to_move"], seats, "toMove")
    state.phase = fields.get("phase", NO_PHASE)
    state.ending = fields.get("ending", NO_ENDING)
    if "melds" in fields:
        state.melds = _melds(game, fields["melds"], state.rules, given)
    if "discards" in fields:
        state.discards = read.cards(fields["discards"], "discards", given.rules.spelling)
    state.hidden_discards = read.count(fields.get("hidden_discards", 0), "hiddenDiscards")
    if "stock" in fields:
        state.stock = read.cards(fields["stock"], "stock", given.rules.spelling)


def _players(listed: list[Fields], given: Given) -> list[Player]:
    players: list[Player] = []
    try:
        for fields in listed:
            hand_over(fields, _PLAYER, f"players[{len(players)}].", given)
            hand = (
                read.cards(fields["hand"], "hand", given.rules.spelling) if "hand" in fields else []
            )
            player = Player(hand, read.count(fields.get("hidden_cards", 0), "hiddenCards"))
            player.opened = "opened" in fields
            player.forfeited = "forfeited" in fields
            player.is_out = fields.get("out", False)
            players.append(player)
    except BadInput as error:
        raise error.under(f"players[{len(players)}]") from None
    return players


def _melds(game: Game, listed: list[Fields], rules: Rules, given: Given) -> list[Meld]:
    check_count("melds", len(listed), MOST_MELDS, "melds")
    melds: list[Meld] = []
    try:
        for fields in listed:
            hand_over(fields, _MELD, f"melds[{len(melds)}].", given)
            written = read.written_meld(fields, given.rules.spelling)
            owner = read.seat(fields["owner"], rules.players, "owner") if "owner" in fields else -1
            meld = game.play.read_table_meld(written, rules, owner)
            check_meld_points(fields, meld)
            melds.append(meld)
    except BadInput as error:
        raise error.under(f"melds[{len(melds)}]") from None
    except Illegal as broken:
        problem = (
            f"this cannot be on the table: {Voice(rules.spelling).words(broken.finding.message)}"
        )
        raise BadInput(f"melds[{len(melds)}]", problem) from None
    return melds


def _fill_in_turn(turn: Turn, fields: Fields, given: Given) -> None:
    turn.played = "played" in fields
    turn.new_melds = read.count(fields.get("new_melds", 0), "turn.newMelds")
    turn.opened = "opened_this_turn" in fields
    turn.taken = read.optional_card(
        fields.get("taken_discard", ""), "turn.takenDiscard", given.rules.spelling
    )


def _refuse_discards(state: State, fields: Fields) -> None:
    for name, path in _ONLY_WITH_DISCARDS.items():
        if name in fields:
            raise not_in_game(path, state.rules)
    if state.turn.taken >= 0:
        raise not_in_game("turn.takenDiscard", state.rules)


def _check_phase(game: Game, state: State) -> None:
    if state.phase == NO_PHASE and DRAWING not in game.play.phases:
        state.phase = PLAYING if state.ending == NO_ENDING else OVER
    if state.phase not in game.play.phases:
        allowed = ", ".join([v1.Phase.Name(each) for each in game.play.phases])
        found = _name(v1.Phase, state.phase)
        raise BadInput("phase", f"found {found}, but {game.title} needs one of {allowed}")
    if state.phase == OVER:
        check_ending(state.ending, game)
    elif state.ending != NO_ENDING:
        phase = v1.Phase.Name(state.phase)
        raise BadInput("ending", f"only a round that is over has one, not {phase}")
