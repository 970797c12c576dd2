"""First Meld: the smallest game that the guide in docs/developing.md describes.

Players draw and discard. The first to lay a meld wins the round, and scores what it is worth.
It is played with tiles, so that shared code which assumes French cards fails the tests.
"""

from rummy_referee.bots.quick import greedy_melds, loosest
from rummy_referee.core.errors import BadInput
from rummy_referee.core.game.game import Game
from rummy_referee.core.game.hints import Hints, draws
from rummy_referee.core.game.penalties import last_left
from rummy_referee.core.game.play import Play
from rummy_referee.core.game.scoring import Scoring
from rummy_referee.core.game.sight import Sight, everyone, nobody, without_stock_cards
from rummy_referee.core.game.wire import Wire
from rummy_referee.core.game.words import Words
from rummy_referee.core.rules import guide, rule_words
from rummy_referee.core.rules.in_force import STOCK_VOID, Rulebook, Rules
from rummy_referee.core.rules.rulesets import Ruleset
from rummy_referee.core.sentences import sentence, tell
from rummy_referee.core.table import laying, piles, restock
from rummy_referee.core.table.hands import find_in_hand
from rummy_referee.core.table.moves import DISCARD, DRAW, MELD, Move
from rummy_referee.core.table.results import Result
from rummy_referee.core.table.state import DRAWING, FORFEITED, OVER, PLAYING, VOID, WENT_OUT
from rummy_referee.core.table.zones import Discards, Hands, Melds, Stock
from rummy_referee.solver import layings
from rummy_referee.solver.hand import score_hand
from tests.support.tiles import TILES, tiles

# The red 5 is wild, and the joker is not: it is a natural red 5.
PACK = TILES.with_wild(tiles("R5"), joker_is=tiles("R5")[0])
VALUES = {"minPlayers": 2, "maxPlayers": 4, "handSize": 5}
RULESET = Ruleset("tiny", "First Meld", sentence("The first meld wins."), "tiny", VALUES, 3)


class TinyRules(Rules):
    def __init__(self, rulebook, house):
        super().__init__(rulebook, house)
        self.highest_leads = True
        self.empty_stock = STOCK_VOID
        self.game_bonus = house.number("gameBonus", 5, 0, 50, "The bonus for the meld.", True)


class TinyRulebook(Rulebook):
    def settle(self, house):
        return TinyRules(self, house)


class TinyPlay(Play):
    def take_turn(self, state, move, record):
        piles.check_draw_order(state, move, move.action is DRAW)
        if move.action is DRAW:
            restock.draw(state, move, record)
        elif move.action is DISCARD:
            piles.discard(state, move.card, find_in_hand(state, move.player, [move.card]), record)
            record.took(move)
            state.next_turn(DRAWING)
        else:
            taking = laying.find_cards(state, move)
            laying.carry_out(state, move, taking, laying.work_out(state, move), record)
            state.end(WENT_OUT)


class TinyScoring(Scoring):
    def result(self, state, explains):
        result = Result(state.ending, len(state.players), explains)
        if state.ending == FORFEITED:
            result.winners = [last_left(state.live_seats(), "players")]
        elif state.ending == WENT_OUT:
            (meld,) = state.melds
            result.winners = [meld.owner]
            result.add(meld.owner, meld.points, tell("THE_MELD", "The meld"), meld.cards)
            result.add(meld.owner, state.rules.game_bonus, tell("BONUS", "Bonus"))
        return result

    def at_showdown(self, showdown, explains):
        raise BadInput("hands", "the cards left in hand decide nothing in First Meld")

    def score_hand(self, hand, work):
        return score_hand(hand, work)


def holder(state, place, seat):
    return seat == place


class TinySight(Sight):
    def seen_move(self, move, after, seat):
        return without_stock_cards(move, seat)


class TinyHints(Hints):
    def candidates(self, state, work):
        yield from draws(state)
        yield from (Move(DISCARD, state.to_move, card=card) for card in sorted(state.mover().hand))
        yield from layings.new_melds(state, work)

    def best_turn(self, state, work):
        hand = state.mover().hand
        if state.phase == DRAWING:
            return [draws(state)[0]]
        for meld in greedy_melds(hand, state.rules):
            return [laying.meld_move(meld, state.to_move)]
        return [Move(DISCARD, state.to_move, card=loosest(hand, hand, state.rules))]

    def play_bot_turn(self, game):
        if game.state.phase == DRAWING:
            game.draw_stock()
        if game.state.phase == PLAYING:
            game.play(*self.best_turn(game.state, None))


class TinyWords(Words):
    def codes(self, rules):
        return {
            **rule_words.in_every_game(rules),
            **rule_words.with_draws(rules),
            "MELD_TOO_SHORT": rule_words.with_melds(rules)["MELD_TOO_SHORT"],
            "NOT_A_MELD": rule_words.with_melds(rules)["NOT_A_MELD"],
        }

    def how_to_play(self, rules):
        return {
            guide.DEAL: [*guide.deck(rules), guide.deal(rules), guide.PILES],
            guide.TURN: [
                sentence("Draw a tile. Then lay a meld, which wins the round, or discard.")
            ],
            guide.SCORING: [
                sentence("The meld scores its tiles, plus {bonus}.", bonus=rules.game_bonus),
                *guide.match(rules),
            ],
        }


TINY = Game(
    TinyRulebook("First Meld", PACK, [RULESET]),
    TinyPlay([DRAW, DISCARD, MELD], [DRAWING, PLAYING, OVER]),
    TinyScoring(),
    TinySight(Hands(holder), [Melds(everyone), Discards(everyone), Stock(nobody)]),
    TinyHints(["MUST_DRAW_FIRST"]),
    TinyWords(
        {
            WENT_OUT: sentence("A meld was laid"),
            FORFEITED: sentence("The others forfeited"),
            VOID: sentence("No meld"),
        }
    ),
    Wire(),
)
