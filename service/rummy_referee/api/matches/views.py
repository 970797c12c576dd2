"""What each seat is told of a step. Every card in a view has passed through the game's `Sight`."""

from __future__ import annotations

from typing import Any

from ... import v1
from ...core.game.sight import SPECTATOR
from ...core.game.wire import Fields
from ...core.judge.journal import said_after
from ...core.table.moves import Move
from ...core.table.results import Result
from ...core.table.state import OVER, State
from ...languages.language import Language
from ...languages.voice import Voice
from ...matches.step import Event, Step
from .. import write, write_look


class _Telling:
    """A step in one language. Most moves look the same from every seat, so they are said once."""

    def __init__(self, voice: Voice) -> None:
        self.voice = voice
        self.looks: dict[State, Fields] = {}
        self._texts: dict[Event, str] = {}

    def text(self, event: Event, seen: Move) -> str:
        if seen is event.move and event in self._texts:
            return self._texts[event]
        text = self.voice.words(said_after(event.timeouts, seen) if event.timeouts else seen.said())
        if seen is event.move:
            self._texts[event] = text
        return text


class Views:
    def __init__(self, step: Step, players: list[str]) -> None:
        self._step = step
        self._players = players
        self._spelling = step.match.rules.spelling
        self._tellings: dict[Language, _Telling] = {}
        self._result: Result | None = None
        if step.now is not None and step.now.phase == OVER:
            self._result = step.match.game.scoring.result(step.now, True)
        self._written: dict[Event, Fields] = {}
        self._tables: dict[State, list[Fields]] = {}  # Every seat sees every meld.
        self._public: dict[State, State] = {}

    def of(self, seat: int, language: Language) -> Fields:
        step, rules, telling = self._step, self._step.match.rules, self._telling(language)
        game, voice = step.match.game, telling.voice
        sees_all = step.sees_provisional(seat)
        fields: Fields = {"player": write.optional(seat)}
        fields["taken_back"] = step.taken_back if sees_all else 0
        if seat != SPECTATOR and step.match.timeouts[seat]:
            fields["timeouts"] = step.match.timeouts[seat]
        is_refused = seat == step.actor and seat != SPECTATOR
        broken = [step.violation] if step.violation is not None and is_refused else []
        state = step.now if sees_all else step.match.settled
        if state is None:
            return fields | {"violations": write.findings(game, broken, rules, voice)}
        view = self._seen_by_all(state) if seat == SPECTATOR else game.sight.view(state, seat)
        if seat in game.play.waiting_for(state):
            view.to_move = seat  # The contract has no other way to say whom a hint is for.
        if state not in self._tables:
            self._tables[state] = write.melds(view.melds, view.rules.spelling)
        fields["state"] = write.state(game, view, self._tables[state])
        fields["labels"] = write.labels(game, view, voice)
        fields["round_index"] = step.match.rounds - 1
        moves = self._add_events(step.events if sees_all else step.stood, seat, telling, fields)
        if broken:
            fields["violations"] = write_look.findings(game, broken, view, voice, step.refused)
            moves += [] if step.refused is None else [step.refused]
        fields["look"] = self._look(state, write_look.groups(game, view, moves, voice), telling)
        if self._result is not None:
            fields["result"] = write.result(
                game, self._result, rules, view.players, voice, step.match.is_cut_short
            )
        if step.match.provisional and seat == state.to_move:
            fields["pending"] = write_look.findings(game, game.play.pending(state), view, voice)
        if step.fouls:
            fouls = [foul if foul.player == seat else foul.for_others() for foul in step.fouls]
            fields["fouls"] = write_look.findings(game, fouls, view, voice)
        return fields

    def _seen_by_all(self, state: State) -> State:
        view = self._public.get(state)
        if view is None:
            view = self._public[state] = self._step.match.game.sight.view(state, SPECTATOR)
        return view

    def _look(self, state: State, groups: list[Fields], telling: _Telling) -> Fields:
        """Groups aside, it is written once, from what a spectator sees."""
        look = telling.looks.get(state)
        if look is None:
            look = write_look.table(self._step.match.game, self._seen_by_all(state), telling.voice)
            telling.looks[state] = look
        return look | {"groups": groups} if groups else look

    def _telling(self, language: Language) -> _Telling:
        telling = self._tellings.get(language)
        if telling is None:
            voice = Voice(self._spelling, self._players, language)
            telling = self._tellings[language] = _Telling(voice)
        return telling

    def _add_events(
        self, told: list[Event], seat: int, telling: _Telling, fields: Fields
    ) -> list[Move]:
        """Returns the moves as this seat saw them."""
        moves: list[Move] = []
        events: list[Fields] = []
        texts: list[str] = []
        for event in told:
            seen = event.seen_by(seat)
            written = self._written.get(event) if seen is event.move else None
            if written is None:
                written = write.move(seen, self._spelling)
                if seen is event.move:
                    self._written[event] = written
            moves.append(seen)
            events.append(written)
            texts.append(telling.text(event, seen))
        fields["events"] = events
        fields["texts"] = texts
        return moves


def message_of(kind: Any, fields: Fields) -> Any:
    """The answer with these fields. Most of a view is alike in all, and is built only once."""
    alike, own = _parted([fields["spectator"], *fields["views"]])
    answer = kind(**(fields | {"spectator": own[0], "views": own[1:]}))
    data = v1.View(**alike).SerializeToString()
    for view in [answer.spectator, *answer.views[:]]:
        view.MergeFromString(data)
    return answer


def _parted(messages: list[Fields]) -> tuple[Fields, list[Fields]]:
    """The fields that are the same in all, and what is left of each."""
    alike: Fields = {}
    own = [each.copy() for each in messages]
    for name, value in messages[0].items():
        values = [each.get(name) for each in messages]
        if values.count(value) == len(values):
            alike[name] = value
            for each in own:
                each.pop(name, None)
        elif name == "state" and None not in values:
            alike[name], states = _parted([each[name] for each in messages])
            for index, each in enumerate(own):
                each[name] = states[index]
    return alike, own
