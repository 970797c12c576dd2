"""Gin Rummy and Oklahoma Gin: melds stay in the hand until a knock, and the highest total leads."""

from __future__ import annotations

from typing import Final

from ...solver.one_pack import MOST_CARDS, best_melds, best_reply, least_after_discard, left_over
from .. import piles, table
from ..cards import NO_CARD, counted, say
from ..errors import BadInput
from ..family import COMMON_CODES, DRAW_CODES, Family, Replay, Showdown
from ..findings import Finding, Record, illegal
from ..hands import find_in_hand, reveal, take
from ..melds import Meld, read_meld
from ..moves import (
    DISCARD,
    DRAW,
    END_TURN,
    FORFEIT,
    KNOCK,
    LAY_OFF,
    MELD,
    PASS,
    SHOW,
    STOCK,
    VERBS,
    Move,
    WrittenMeld,
)
from ..rules import ACES_LOW, DEALER_ROTATE, Rules, Ruleset
from ..state import (
    DRAWING,
    DRAWING_STOCK,
    ENDING_NAMES,
    FORFEITED,
    GIN,
    KNOCKED,
    LAST_UPCARD,
    OFFER,
    OVER,
    PLAYING,
    REPLY,
    UNDERCUT,
    VOID,
    Result,
    State,
)
from . import gin_scoring
from .gin_scoring import check_deadwood, knock_limit

# The last two cards of the stock are never drawn.
WALL: Final = 2

_OKLAHOMA: Final = {
    "minPlayers": 2,
    "maxPlayers": 2,
    "decks": 1,
    "jokers": 0,
    "handSize": 10,
    "aces": ACES_LOW,
    "maxSetSize": 4,
    "maxRunSize": 13,
    "rediscard": False,
    "acePoints": 1,
    "nextDealer": DEALER_ROTATE,
    "ginBonus": 25,
    "undercutBonus": 25,
    "tieIsUndercut": True,
    "bigGinBonus": 0,
    "spadesDouble": False,
    "targetScore": 0,
    "gameBonus": 0,
    "boxBonus": 0,
    "shutoutBonus": 0,
    "lastUpcardKnock": False,
}
_DESCRIPTION: Final = (
    "Two players draw and discard until one knocks with little deadwood. The highest total leads."
)
_RULESETS: Final = [
    Ruleset("gin", "Gin Rummy", _DESCRIPTION, "gin", {**_OKLAHOMA, "knockLimit": 10}, 2),
    Ruleset(
        "gin-oklahoma",
        "Oklahoma Gin",
        f"{_DESCRIPTION} The first upcard sets the knock limit, and an ace means gin only.",
        "gin",
        _OKLAHOMA,
        2,
    ),
]


class Gin(Family):
    def __init__(self) -> None:
        super().__init__("gin", "Gin Rummy")
        self.rulesets = _RULESETS
        self.actions = [DRAW, DISCARD, PASS, KNOCK, MELD, LAY_OFF, END_TURN]
        self.phases = [OFFER, DRAWING_STOCK, DRAWING, PLAYING, LAST_UPCARD, REPLY, OVER]
        self.endings = [KNOCKED, GIN, UNDERCUT, FORFEITED, VOID]
        self.codes = [*COMMON_CODES, *DRAW_CODES]
        self.codes += ["MUST_DRAW_STOCK", "DEADWOOD_TOO_HIGH", "NO_LAY_OFF_ON_GIN"]
        self.state_fields = ["discards", "hiddenDiscards", "turn.takenDiscard"]
        self.state_fields += ["firstUpcard", "knocker"]
        self.has_opening = False
        self.least_stock = WALL + 1
        self.highest_leads = True
        self.high_ace_meld_points = 1

    def begin(self, state: State) -> None:
        super().begin(state)
        state.first_upcard = state.discards[0]

    def take_turn(self, state: State, move: Move, record: Record) -> None:
        action = move.action
        is_reply = action == MELD or action == LAY_OFF or action == END_TURN
        if is_reply != (state.phase == REPLY):
            when = "before anyone has knocked" if is_reply else "after the knock"
            raise illegal("MOVE_NOT_IN_GAME", f"Seat {move.player} tried to {VERBS[action]} {when}")
        if is_reply:
            _reply(state, move, record)
            return
        piles.check_draw_order(state, move, action == DRAW or action == PASS)
        if action == DRAW:
            _draw(state, move, record)
        elif action == DISCARD:
            _discard(state, move, record)
        elif action == KNOCK:
            _knock(state, move, record)
        else:
            _pass(state, move)
            record.took(move)

    def show(self, state: State, move: Move, record: Record) -> None:
        # Showing the whole hand after a knock takes in the melds that it has just laid.
        own = [meld for meld in state.melds if meld.owner == move.player]
        cards = [card for card in move.cards if not any(card in meld.cards for meld in own)]
        taking = find_in_hand(state, move.player, cards)
        is_scored = state.knocker >= 0 and state.ending != FORFEITED
        laid: list[Meld] = []
        player = state.players[move.player]
        if is_scored and move.player == state.knocker and taking.from_hidden:
            # The knock can now be judged on more than was seen when it was made.
            hand = player.hand + taking.from_hidden
            hidden = player.hidden - len(taking.from_hidden)
            is_unlaid = gin_scoring.is_unlaid(state)
            if is_unlaid and hidden == 0:
                laid = best_melds(hand, state.rules, move.player)
            if hidden == 0 or not is_unlaid:
                limit = _limit(state, is_unlaid and len(hand) > state.rules.hand_size)
                check_deadwood(move.player, left_over(hand, laid), hidden, limit, state.rules)
        reveal(state, taking, record)
        if laid:
            player.hand = left_over(player.hand, laid)
            state.melds = laid + state.melds
        if is_scored and state.phase == OVER:
            state.ending = gin_scoring.after_knock(state).ending

    def result(self, state: State) -> Result:
        if state.ending == VOID or state.ending == FORFEITED:
            return gin_scoring.unscored(state.ending, state.live_seats(), "players")
        return gin_scoring.after_knock(state)

    def score_showdown(self, showdown: Showdown) -> Result:
        return gin_scoring.at_showdown(showdown)

    def bonuses(self, rules: Rules, totals: list[int], wins: list[int]) -> list[int]:
        return gin_scoring.match_bonuses(rules, totals, wins)

    def replay(self, state: State, moves: list[Move]) -> Replay:
        """A log that stops at the knock is scored with the defender's best reply."""
        replay = super().replay(state, moves)
        if replay.violation is None and state.phase == REPLY and _stops_at_knock(moves):
            defender = state.mover()
            may_lay_off = state.players[state.knocker].size() > 0
            state.melds = best_reply(
                defender.hand, state.melds, may_lay_off, state.rules, state.to_move
            )
            defender.hand = left_over(defender.hand, state.melds)
            _close_reply(state)
        return replay

    def check_rules(self, rules: Rules) -> None:
        for name in ("maxPlayers", "decks", "jokers"):
            if rules.value(name) != _OKLAHOMA[name]:
                raise BadInput(name, "gin is played by two, with one pack and no jokers")
        if rules.hand_size >= MOST_CARDS:
            raise BadInput("handSize", f"a gin hand has at most {MOST_CARDS - 1} cards")
        if rules.value("acePoints") == 0:
            raise BadInput("acePoints", "in gin every card counts, so an ace is at least 1")

    def check_state(self, state: State) -> None:
        for seat, player in enumerate(state.players):
            has_drawn = state.phase == PLAYING and seat == state.to_move
            most = MOST_CARDS if has_drawn or state.phase in (REPLY, OVER) else MOST_CARDS - 1
            if player.size() > most:
                problem = f"{player.size()} cards, but a gin hand never has more than {most} here"
                raise BadInput(f"players[{seat}]", problem)
        if state.phase == OFFER and state.dealer < 0:
            raise BadInput("dealer", "required while the upcard is on offer")
        if state.first_upcard == NO_CARD:
            if state.phase in (OFFER, DRAWING_STOCK) and state.discards:
                state.first_upcard = state.discards[0]
            elif "knockLimit" not in state.rules.values or state.rules.allows("spadesDouble"):
                raise BadInput("firstUpcard", "required, because the rules here depend on it")
        if state.phase == LAST_UPCARD and not state.rules.allows("lastUpcardKnock"):
            raise BadInput("phase", "PHASE_LAST_UPCARD needs the house rule lastUpcardKnock")
        _check_knocker(state)


def _check_knocker(state: State) -> None:
    if state.phase == REPLY:
        if state.knocker == state.to_move:
            raise BadInput("knocker", "the defender replies, so the knocker is the other seat")
        state.knocker = 1 - state.to_move
    elif state.phase != OVER:
        if state.knocker >= 0 or state.melds:
            field = "melds" if state.melds else "knocker"
            raise BadInput(field, "in gin this comes only with a knock; send PHASE_REPLY")
    elif state.ending != VOID and state.ending != FORFEITED:
        if state.knocker < 0:
            raise BadInput("knocker", f"required with {ENDING_NAMES[state.ending]}")
        ending = gin_scoring.after_knock(state).ending
        if ending != state.ending:
            raise BadInput("ending", f"these hands make it {ENDING_NAMES[ending]}")


def _stops_at_knock(moves: list[Move]) -> bool:
    for move in reversed(moves):
        if move.action != SHOW and move.action != FORFEIT:
            return move.action == KNOCK
    return False


def _limit(state: State, is_big: bool) -> int:
    return 0 if is_big else knock_limit(state.rules, state.first_upcard)


def _must_draw_stock(move: Move) -> str:
    return f"Both players passed the upcard, so seat {move.player} must draw from the stock"


def _draw(state: State, move: Move, record: Record) -> None:
    seat = move.player
    if move.pile == STOCK:
        if state.phase == OFFER:
            message = f"Seat {seat} drew from the stock while the upcard was on offer; pass first"
            raise illegal("WRONG_CARD_DRAWN", message)
        if state.stock_size <= WALL or state.phase == LAST_UPCARD:
            raise illegal(
                "PILE_EMPTY", f"Seat {seat} drew from the stock, whose last two cards stay"
            )
    elif state.phase == DRAWING_STOCK:
        raise illegal("MUST_DRAW_STOCK", _must_draw_stock(move))
    elif state.phase == LAST_UPCARD:
        _check_can_knock_with(state, piles.top_card(state, move), record)
    piles.draw(state, move, record)


def _check_can_knock_with(state: State, card: int, record: Record) -> None:
    player, rules = state.mover(), state.rules
    if player.hidden or card == NO_CARD:
        message = (
            f"Seat {state.to_move} took the last discard; hidden cards decide if they can knock"
        )
        record.leave_open(Finding("DEADWOOD_TOO_HIGH", message, state.to_move))
        return
    hand = [*player.hand, card]
    if rules.allows("bigGinBonus") and not left_over(hand, best_melds(hand, rules, -1)):
        return
    least = least_after_discard(hand, NO_CARD if rules.rediscard else card, rules)
    if least > _limit(state, False):
        message = (
            f"Seat {state.to_move} may take {say(card)} only to knock, but would have "
            f"{least} deadwood; the limit is {_limit(state, False)}"
        )
        raise illegal("DEADWOOD_TOO_HIGH", message, [card])


def _pass(state: State, move: Move) -> None:
    if state.phase == OFFER:
        state.next_turn(DRAWING_STOCK if move.player == state.dealer else OFFER)
    elif state.phase == LAST_UPCARD:
        state.end(VOID)
    elif state.phase == DRAWING_STOCK:
        raise illegal("MUST_DRAW_STOCK", _must_draw_stock(move))
    else:
        raise illegal("MUST_DRAW_FIRST", f"Seat {move.player} tried to pass, but must draw")


def _discard(state: State, move: Move, record: Record) -> None:
    at_wall = state.stock_size <= WALL
    may_knock_last = at_wall and state.rules.allows("lastUpcardKnock")
    if may_knock_last and state.turn.taken != NO_CARD:
        message = f"Seat {move.player} took the last discard, which is only for knocking"
        raise illegal("MOVE_NOT_IN_GAME", message, [move.card])
    piles.discard(state, move.card, find_in_hand(state, move.player, [move.card]), record)
    record.took(move)
    if at_wall and not may_knock_last:
        state.end(VOID)
    else:
        state.next_turn(LAST_UPCARD if at_wall else DRAWING)


def _knock(state: State, move: Move, record: Record) -> None:
    seat, rules = move.player, state.rules
    is_big = move.card == NO_CARD
    cards = [] if is_big else [move.card]
    for written in move.melds:
        cards.extend(written.cards)
    taking = find_in_hand(state, seat, cards)
    hidden = taking.left - len(taking.kept)
    melds = [read_meld(written.cards, written.kind, rules, seat) for written in move.melds]
    if is_big and not rules.allows("bigGinBonus"):
        message = f"Seat {seat} knocked without a discard, and this table does not play big gin"
        raise illegal("MUST_KEEP_DISCARD", message)
    if not melds and not hidden:
        melds = best_melds(taking.kept, rules, seat)
        taking.kept = left_over(taking.kept, melds)
    if melds or not hidden:
        check_deadwood(seat, taking.kept, hidden, _limit(state, is_big), rules)
    if is_big:
        take(state, taking, record)
    else:
        piles.discard(state, move.card, taking, record)
    if hidden:
        message = (
            f"Seat {seat} knocked with {counted(hidden, 'hidden card')}; "
            "the referee cannot count the deadwood"
        )
        record.leave_open(Finding("DEADWOOD_TOO_HIGH", message, seat))
    if record.keeps_moves:
        written_melds = [WrittenMeld(meld.cards, meld.kind) for meld in melds]
        record.took(Move(KNOCK, seat, card=move.card, melds=written_melds))
    state.melds = melds
    state.knocker = seat
    state.next_turn(REPLY)


def _reply(state: State, move: Move, record: Record) -> None:
    if move.action == END_TURN:
        _close_reply(state)
        record.took(move)
        return
    if move.action == LAY_OFF and gin_scoring.is_unlaid(state):
        _lay_off_unseen(state, move, record)
        return
    taking = table.find_cards(state, move)
    on_knocker = move.action == LAY_OFF and state.melds[move.meld].owner != move.player
    if on_knocker and state.players[state.knocker].size() == 0:
        message = f"Seat {move.player} tried to lay off, but seat {state.knocker} went gin"
        raise illegal("NO_LAY_OFF_ON_GIN", message, move.cards)
    table.carry_out(state, move, taking, table.work_out(state, move), record)


def _lay_off_unseen(state: State, move: Move, record: Record) -> None:
    """With no meld known to hold them, the cards are set aside under the discards."""
    take(state, find_in_hand(state, move.player, move.cards), record)
    state.discards = move.cards + state.discards
    message = f"Seat {move.player} laid off on melds that the knocker has not named or shown"
    record.leave_open(Finding("DOES_NOT_FIT", message, move.player, move.cards))
    record.took(move)


def _close_reply(state: State) -> None:
    state.end(gin_scoring.after_knock(state).ending)
