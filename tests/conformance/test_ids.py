"""No card's id is lost or doubled, and no id changes a ruling."""

import re
from functools import cache
from itertools import count
from random import Random

from rummy_referee import v1
from rummy_referee.api import write
from rummy_referee.api.rpcs import RPCS
from rummy_referee.codec.json_in import read_tree
from rummy_referee.codec.json_out import to_tree
from rummy_referee.core.table.state import OVER
from tests.conformance.random_play import rounds_of
from tests.conformance.tables import REFEREE, SCALE, audit, every_ruleset
from tests.conformance.test_pictures import picture_of, turns_of, with_melds
from tests.support.engine import seen_by, validate, written

CARD = re.compile(r"(JK|[2-9ATJQK][CDHS]|FJ|[RBKY]\d+)(=\w+)?(?:#(\w+))?")
REFERS = {"details", "takenDiscard", "discardOwed", "firstUpcard"}


def ask(rpc, played, **fields):
    request = read_tree(fields, RPCS[rpc].request_type)
    request.MergeFrom(RPCS[rpc].request_type(**played.table.heading()))
    return to_tree(REFEREE.rule(rpc, request))


@cache
def face_and_id(text):
    card = CARD.fullmatch(text)
    return card and card.group(1, 3)


def mapped(tree, change, skip=REFERS):
    """The tree, with each card changed."""
    kind = type(tree)
    if kind is dict:
        return {k: v if not v or k in skip else mapped(v, change, skip) for k, v in tree.items()}
    if kind is list:
        return [mapped(each, change, skip) for each in tree]
    return change(tree) if kind is str and face_and_id(tree) else tree


def cards_in(tree, skip=REFERS):
    """Each as its face and its id."""
    found, waiting = [], [tree]
    while waiting:
        kind = type(part := waiting.pop())
        if kind is str:
            found.append(face_and_id(part))
        elif kind is list:
            waiting += part
        elif kind is dict:
            waiting += [v for k, v in part.items() if v and k not in skip]
    return list(filter(None, reversed(found)))


def lying_in(state):
    return sorted(cards_in(state, REFERS | {"groups"}), key=lambda card: (card[0], card[1] or ""))


def bare(tree):
    return mapped(tree, lambda card: card.partition("#")[0])


def with_ids(state):
    numbers = count()
    tree = to_tree(v1.GameState(**written(state)))
    return mapped(tree, lambda card: f"{card}#{next(numbers)}", REFERS | {"groups"})


def naming(move, choices, rng, played):
    """The move, each of its cards with the id of any like card among these."""
    left = rng.sample(choices, len(choices))

    def name(card):
        like = next((each for each in left if each[0] == card.partition("=")[0]), None)
        if like is None or like[1] is None:
            return card
        left.remove(like)
        return f"{card}#{like[1]}"

    written = v1.Move(**write.move(move, played.table.rules.spelling))
    return mapped(to_tree(written), name, {"draw", "replacement", "reshuffle"})


def sent_back(played, rng):
    """Each state with ids, the move with some, and the answer."""
    state = with_ids(played.states[0])
    for move in played.moves:
        hand = cards_in(state["players"][move.player]["hand"])
        sent = naming(move, hand if rng.random() < 0.8 else [], rng, played)
        answer = ask("ValidateMove", played, state=state, moves=[sent], explain=True)
        yield state, sent, answer
        state = answer["state"]


def short_rounds(ruleset):
    return sorted(rounds_of(ruleset), key=lambda played: len(played.moves))[: 3 * SCALE]


@every_ruleset
def test_each_card_keeps_its_id_through_a_round(ruleset):
    for played in short_rounds(ruleset):
        for state, sent, answer in sent_back(played, Random(1)):
            where, lying = (played, state, sent), lying_in(state)
            plain = ask("ValidateMove", played, state=bare(state), moves=[bare(sent)], explain=True)
            assert bare(answer) == plain, where
            assert lying_in(answer["state"]) == lying, where
            assert set(cards_in(answer)) <= set(lying), where
            named = {card for card in cards_in(sent) if card[1]}
            assert named <= set(cards_in(answer["applied"])), where
            if sent.keys() & {"meld", "layOff", "switchJoker", "discard", "redThree"}:
                assert not named & set(cards_in(answer["state"]["players"][sent["player"]]["hand"]))
            again = ask("ValidateMove", played, state=state, moves=answer["applied"])
            assert lying_in(again["state"]) == lying, where


@every_ruleset
def test_hints_and_scores_name_the_players_own_cards(ruleset):
    for played in short_rounds(ruleset)[:3]:
        for before in [each for each in played.states if each.phase != OVER][::9]:
            state = with_ids(before)
            for rpc in ("ListMoves", "SuggestTurn"):
                answer = ask(rpc, played, state=state, **{"limit": 20} if "List" in rpc else {})
                assert set(cards_in(answer)) <= set(lying_in(state)), (played, state)
                turns = [[each] for each in answer["moves"]] if "List" in rpc else [answer["moves"]]
                for moves in filter(None, turns):
                    ruled = ask("ValidateMove", played, state=state, moves=moves)
                    assert not ruled["violations"], (played, state, moves)
            hand = state["players"][before.to_move]["hand"]
            wild = {name: state[name] for name in ("wildCard", "indicator") if name in state}
            scored = ask("ScoreHand", played, cards=hand, explain=True, **wild)
            for part in scored.values():
                cards = cards_in(part)
                assert len(set(cards)) == len(cards) and set(cards) <= set(cards_in(hand)), played


@with_melds
def test_the_answer_follows_a_picture_in_which_like_cards_have_changed_places(ruleset):
    rng = Random(2)
    for played in short_rounds(ruleset):
        for start, end in turns_of(played):
            state, seat = with_ids(played.states[start]), played.moves[start].player
            within_reach = cards_in([state["melds"], state["players"][seat]["hand"]])
            sent = naming(picture_of(played, end, rng, False), within_reach, rng, played)
            answer = ask("ValidateMove", played, state=state, moves=[sent])
            where, after = (played, state, sent), answer["state"]
            assert not answer["violations"], where
            assert lying_in(after) == lying_in(state), where
            tables = [
                [sorted(cards_in(m)) for m in each["melds"]] for each in (after, sent["arrange"])
            ]
            assert sorted(tables[0]) == sorted(tables[1]), where
            if "discard" in sent["arrange"]:
                assert after["discards"][-1] == sent["arrange"]["discard"], where


@every_ruleset
def test_a_hidden_card_may_bring_its_id(ruleset):
    rng = Random(3)
    for played in short_rounds(ruleset):
        for before, move in list(zip(played.states, played.moves, strict=False))[::3]:
            move = validate(before, [move]).applied[0]
            view = seen_by(before, (move.player + 1) % len(before.players))
            state = with_ids(view)
            if state["players"][move.player]["hand"]:
                continue
            hand = [
                (before.rules.spelling.name(c), f"h{n}")
                for n, c in enumerate(before.players[move.player].hand)
            ]
            sent = naming(move, hand, rng, played)
            answer = ask("ValidateMove", played, state=state, moves=[sent])
            assert not answer["violations"], (played, state, sent)
            named = [card for card in lying_in(answer["state"]) if card[1]]
            assert len(set(named)) == len(named)
            assert {card for card in cards_in(sent) if card[1]} <= set(named), (played, sent)


@every_ruleset
def test_an_audit_ignores_ids(ruleset):
    for played in short_rounds(ruleset):
        log = read_tree(mapped(to_tree(played.log()), lambda card: f"{card}#1", ()), v1.GameLog)
        assert audit(log, explain=True) == audit(played.log(), explain=True)
