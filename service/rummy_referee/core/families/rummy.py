"""Rummy and Rummy N: draw, lay cards, discard. The first empty hand wins."""

from __future__ import annotations

from typing import Final

from .. import penalties, piles, table
from ..cards import JOKER, NO_CARD, count_naturals, counted, say, say_all
from ..errors import BadInput
from ..family import COMMON_CODES, DRAW_CODES, JOKER_CODES, Family, Showdown
from ..findings import Finding, Illegal, Record, illegal
from ..hands import find_in_hand, take_as_known
from ..melds import total_points
from ..moves import DISCARD, DRAW, LAY_OFF, MELD, RESHUFFLE, STOCK, SWITCH, VERBS, Move
from ..rules import (
    ACES_HIGH_OR_LOW,
    DEALER_WINNER,
    STOCK_SHUFFLE,
    STOCK_TURN_OVER,
    STOCK_VOID,
    Rules,
    Ruleset,
)
from ..state import (
    DRAWING,
    FORFEITED,
    NO_ENDING,
    OVER,
    PLAYING,
    VOID,
    WENT_OUT,
    WENT_RUMMY,
    Result,
    State,
)

_HOUSE_RULES: Final = {
    "minPlayers": 2,
    "maxPlayers": 2,
    "decks": 2,
    "jokers": 2,
    "handSize": 13,
    "aces": ACES_HIGH_OR_LOW,
    "maxSetSize": 4,
    "maxRunSize": 14,
    "distinctSuits": False,
    "minSetNaturals": 1,
    "minRunNaturals": 2,
    "initialMeld": 0,
    "goRummyWaiver": True,
    "layOffSwitches": True,
    "finalDiscard": False,
    "rediscard": True,
    "emptyStock": STOCK_SHUFFLE,
    "acePoints": 11,
    "jokerPoints": 20,
    "goRummyMultiplier": 1,
    "nextDealer": DEALER_WINNER,
}
_DESCRIPTION: Final = (
    "Two players draw, meld, lay off and discard until one hand is empty. The lowest total leads."
)


def rummy_n(points: int) -> Ruleset:
    """Rummy with an initial meld of this many points."""
    return Ruleset(
        f"rummy-{points}",
        f"Rummy {points}",
        f"{_DESCRIPTION} A player's first melds must be worth {points}.",
        "rummy",
        {**_HOUSE_RULES, "initialMeld": points},
        2,
    )


class Rummy(Family):
    def __init__(self) -> None:
        super().__init__("rummy", "Rummy")
        plain = Ruleset("rummy", "Rummy", _DESCRIPTION, "rummy", _HOUSE_RULES, 2)
        self.rulesets = [plain, rummy_n(30), rummy_n(40), rummy_n(51)]
        self.actions = [DRAW, DISCARD, MELD, LAY_OFF, SWITCH, RESHUFFLE]
        self.phases = [DRAWING, PLAYING, OVER]
        self.endings = [WENT_OUT, WENT_RUMMY, FORFEITED, VOID]
        self.codes = [*COMMON_CODES, *JOKER_CODES, *DRAW_CODES]
        self.codes += ["NOT_OPENED", "INITIAL_MELD_SHORT", "JOKER_NOT_USED", "BAD_RESHUFFLE"]
        self.state_fields = ["discards", "hiddenDiscards", "turn.takenDiscard"]
        self.state_fields += ["turn.touchedEarly", "turn.jokersOwed"]

    def take_turn(self, state: State, move: Move, record: Record) -> None:
        action = move.action
        piles.check_draw_order(state, move, action == DRAW or action == RESHUFFLE)
        if action == DRAW:
            _draw(state, move, record)
        elif action == RESHUFFLE:
            _reshuffle(state, move, record)
        elif action == DISCARD:
            _discard(state, move, record)
        else:
            _lay_cards(state, move, record)

    def forfeit(self, state: State, seat: int) -> None:
        if seat == state.to_move:
            _settle(_pending(state, False))
        super().forfeit(state, seat)

    def pending(self, state: State) -> list[Finding]:
        return _pending(state, False) if state.phase == PLAYING else []

    def result(self, state: State) -> Result:
        scores = penalties.hand_costs(state)
        if state.ending == VOID:
            return _void(len(scores))
        if state.ending == FORFEITED:
            winner = _last_left(state.live_seats(), "players")
        else:
            winner = penalties.went_out(state)
        result = _won(state.ending, scores, winner, state.rules)
        result.uncounted = [seat for seat in penalties.hidden_seats(state) if seat != winner]
        return result

    def score_showdown(self, showdown: Showdown) -> Result:
        hands, ending = showdown.hands, showdown.ending
        left = [seat for seat, hand in enumerate(hands) if not hand.forfeited]
        if ending == NO_ENDING:
            ending = FORFEITED if len(left) < 2 else WENT_OUT
        if ending == VOID:
            return _void(len(hands))
        if ending == FORFEITED:
            winner = _last_left(left, "hands")
        else:
            winner = penalties.went_out_at_showdown(showdown, ending)
        return _won(ending, [hand.cost(showdown.rules) for hand in hands], winner, showdown.rules)

    def check_state(self, state: State) -> None:
        if state.phase != PLAYING:
            return
        player, owed = state.mover(), state.turn.jokers_owed
        held = player.hand.count(JOKER) + min(player.hidden, state.unseen[JOKER])
        if owed > held:
            problem = f"{counted(owed, 'joker')} owed, but seat {state.to_move} can hold {held}"
            raise BadInput("turn.jokersOwed", problem)
        take_as_known(state, [JOKER] * owed)
        if state.turn.touched_early and player.opened and not state.turn.opened:
            problem = f"seat {state.to_move} opened in an earlier turn, so nothing is early"
            raise BadInput("turn.touchedEarly", problem)


def _void(players: int) -> Result:
    return Result(VOID, [0] * players, [])


def _won(ending: int, costs: list[int], winner: int, rules: Rules) -> Result:
    times = rules.value("goRummyMultiplier") if ending == WENT_RUMMY else 1
    scores = [0 if seat == winner else cost * times for seat, cost in enumerate(costs)]
    return Result(ending, scores, [winner])


def _last_left(seats: list[int], path: str) -> int:
    if len(seats) != 1:
        raise BadInput(path, "ENDING_FORFEIT needs every seat but one to be `forfeited`")
    return seats[0]


def _draw(state: State, move: Move, record: Record) -> None:
    if move.pile == STOCK and state.stock_size == 0:
        empty_stock = state.rules.value("emptyStock")
        if empty_stock == STOCK_VOID:
            state.end(VOID)
            record.took(Move(DRAW, move.player, pile=STOCK))
            return
        # A state cannot say "known cards under unknown ones", so hidden discards hide the order.
        in_order = empty_stock == STOCK_TURN_OVER and state.hidden_discards == 0
        order = state.discards[:-1] if in_order else []
        trial = state.copy()
        _restock(trial, order)
        piles.top_card(trial, move)
        if (
            move.card != NO_CARD
            and not state.hidden_discards
            and move.card not in state.discards[:-1]
        ):
            message = (
                f"Seat {move.player} drew {say(move.card)}, but the new stock has no such card"
            )
            raise illegal("WRONG_CARD_DRAWN", message, [move.card])
        _restock(state, order)
    piles.draw(state, move, record)


def _buried(state: State) -> int:
    """How many discards lie under the top one."""
    return max(len(state.discards) + state.hidden_discards - 1, 0)


def _restock(state: State, order: list[int]) -> None:
    """Make a stock of all discards but the top one, in this order or (if none) an unknown one."""
    state.stock_size = _buried(state)
    for card in state.discards[:-1]:
        state.unseen[card] += 1
    for card in order:
        state.unseen[card] -= 1
    state.stock = order.copy()
    state.hidden_discards = 0 if state.discards else min(state.hidden_discards, 1)
    state.discards = state.discards[-1:]


def _reshuffle(state: State, move: Move, record: Record) -> None:
    tried = f"Seat {move.player} reshuffled"
    if state.rules.value("emptyStock") != STOCK_SHUFFLE:
        raise illegal(
            "BAD_RESHUFFLE", f"{tried}, but at this table the discards are never shuffled"
        )
    if state.stock_size:
        left = counted(state.stock_size, "card")
        raise illegal("BAD_RESHUFFLE", f"{tried} with {left} still in the stock")
    from_hidden = move.cards.copy()
    for card in state.discards[:-1]:
        if card not in from_hidden:
            raise illegal("BAD_RESHUFFLE", f"{tried} without the discard {say(card)}", [card])
        from_hidden.remove(card)
    buried = _buried(state)
    if len(move.cards) != buried:
        message = f"{tried} {counted(len(move.cards), 'card')}; under the top discard lay {buried}"
        raise illegal("BAD_RESHUFFLE", message, from_hidden)
    for card in from_hidden:
        if from_hidden.count(card) > state.unseen[card]:
            raise illegal("BAD_RESHUFFLE", f"{tried} {say(card)}, which is not a discard", [card])
    if from_hidden:
        message = f"{tried} hidden discards; the referee cannot see that these were the cards"
        record.leave_open(Finding("BAD_RESHUFFLE", message, move.player, from_hidden))
    _restock(state, move.cards)
    record.took(move)


def _laid_this_turn(state: State) -> int:
    """What the melds laid in this turn are worth as they now stand."""
    return total_points(state.melds[len(state.melds) - state.turn.new_melds :])


def _lay_cards(state: State, move: Move, record: Record) -> None:
    player, turn, rules = state.mover(), state.turn, state.rules
    taking = table.find_cards(state, move)
    change = table.work_out(state, move)
    is_last = taking.left == 0 and not change.switched
    is_early = opens = False
    if not player.opened:
        before = after = _laid_this_turn(state)
        if move.action == MELD:
            after += change.meld.points
        elif move.meld >= len(state.melds) - turn.new_melds:
            after += change.meld.points - state.melds[move.meld].points
        else:
            is_early = before < rules.initial_meld
        opens = after >= rules.initial_meld
        if not rules.allows("goRummyWaiver"):
            if is_early:
                message = (
                    f"Seat {move.player} tried to {VERBS[move.action]} before opening "
                    f"with melds worth {rules.initial_meld}"
                )
                raise illegal("NOT_OPENED", message, move.cards)
            if is_last and not opens:
                raise Illegal(_short(state, after, move.cards))
    if is_last and rules.allows("finalDiscard"):
        message = f"Seat {move.player} laid {say_all(move.cards)} and kept no card to discard"
        raise illegal("MUST_KEEP_DISCARD", message, move.cards)
    table.carry_out(state, move, taking, change, record)
    paid = len(change.added) - count_naturals(change.added)
    turn.jokers_owed = max(turn.jokers_owed - paid, 0) + len(change.switched)
    if is_early:
        turn.touched_early = True
    if opens:
        player.opened = True
        turn.opened = True
    if is_last:
        _go_out(state)


def _discard(state: State, move: Move, record: Record) -> None:
    taking = find_in_hand(state, move.player, [move.card])
    _settle(_pending(state, taking.left == 0 and state.rules.allows("goRummyWaiver")))
    piles.discard(state, move.card, taking, record)
    record.took(move)
    if taking.left == 0:
        _go_out(state)
        return
    if state.turn.new_melds:
        state.mover().opened = True
    state.next_turn(DRAWING)


def _go_out(state: State) -> None:
    player = state.mover()
    went_rummy = state.turn.opened or not player.opened
    player.opened = True
    state.end(WENT_RUMMY if went_rummy else WENT_OUT)


def _pending(state: State, going_rummy: bool) -> list[Finding]:
    seat, turn = state.to_move, state.turn
    pending: list[Finding] = []
    if turn.touched_early and not going_rummy:
        message = (
            f"Seat {seat} touched an older meld before opening with melds worth "
            f"{state.rules.initial_meld}, which only going rummy in this turn allows"
        )
        pending.append(Finding("NOT_OPENED", message, seat))
    if turn.new_melds and not state.mover().opened and not going_rummy:
        points = _laid_this_turn(state)
        if points < state.rules.initial_meld:
            pending.append(_short(state, points, []))
    if turn.jokers_owed:
        owed = counted(turn.jokers_owed, "switched joker")
        message = f"Seat {seat} still holds {owed}, which must be laid before the turn ends"
        pending.append(Finding("JOKER_NOT_USED", message, seat, [JOKER] * turn.jokers_owed))
    return pending


def _short(state: State, points: int, being_laid: list[int]) -> Finding:
    new_melds = state.melds[len(state.melds) - state.turn.new_melds :]
    cards = [card for meld in new_melds for card in meld.cards] + being_laid
    message = f"These melds are worth {points}; opening needs {state.rules.initial_meld}"
    return Finding("INITIAL_MELD_SHORT", message, state.to_move, cards)


def _settle(pending: list[Finding]) -> None:
    if pending:
        raise Illegal(pending[0])
