"""Audits a chunk of records, and writes up each one. This is what a worker runs."""

import gzip
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path

from ... import v1
from ...api.errors import error_for
from ...api.referee import Referee
from ...api.ruleset_files import load_catalogue
from ...codec.json_in import read_json
from ...codec.json_out import write_json
from ...core.errors import BadInput
from ...fairness.watch import plain_name
from ...formats import csv_report
from ...formats.read import read_record
from ...formats.records import BadLine, ReadLog, Record
from ...games.catalogue import Catalogue
from ...verdicts.keys import Keyring, SigningKey
from .inputs import Item, place
from .report import say_game
from .tally import Tally


class Style(StrEnum):
    TEXT = "text"
    JSON = "json"
    CSV = "csv"


@dataclass(frozen=True)
class Settings:
    style: Style
    verdict_mode: v1.VerdictMode
    key_pem: bytes | None = field(repr=False)
    issuer: str
    rulesets: Path | None
    is_gzipped: bool
    keeps_games: bool  # for an HTML report
    explain: bool = False  # whether every score's workings are to be written out
    player: str | None = None  # if given, other players' games are passed over

    def wants(self, log: v1.GameLog) -> bool:
        return self.player is None or self.player in map(plain_name, log.players)

    def needs_workings(self) -> bool:
        """Text shows the workings of a score that was claimed wrongly, asked or not."""
        return self.explain or self.keeps_games or self.style is Style.TEXT


@dataclass
class Done:
    output: bytes = b""
    errors: list[str] = field(default_factory=list)
    tally: Tally = field(default_factory=Tally)
    games: list[tuple[str, v1.GameLog, v1.AuditGameResponse]] = field(default_factory=list)


def error_line(file: str, line: int, error: BadInput) -> bytes:
    """What stands in a JSON Lines answer for what could not be read: REST's error, with a place."""
    written = error_for(error)
    written.message = f"{place(file, line)}: {written.message}"
    return write_json(v1.ErrorResponse(error=written)) + b"\n"


def line_at_fault(error: BadInput, record: Record, read: ReadLog | None) -> int:
    if isinstance(error, BadLine):
        return error.line
    return record.line if read is None else read.line_of(error.path)


class WriteUp:
    """Gathers a chunk's outcomes, which must come in order."""

    def __init__(self, settings: Settings, catalogue: Catalogue) -> None:
        self._settings = settings
        self._catalogue = catalogue
        self._parts: list[bytes] = []
        self.done = Done()

    def audited(self, file: str, read: ReadLog, audit: v1.AuditGameResponse, body: bytes) -> None:
        style = self._settings.style
        if style is Style.JSON:
            self._parts += (body, b"\n")
        elif style is Style.CSV:
            self._parts.append(csv_report.audit_row(file, read.line_of(""), read.log, audit))
        else:
            self._parts.append(
                say_game(file, read, audit, self._settings.explain, self._catalogue).encode()
            )
        self.done.tally.count(read.log, audit)
        if self._settings.keeps_games:
            self.done.games.append((place(file, read.line_of("")), read.log, audit))

    def unreadable(self, file: str, line: int, error: BadInput) -> None:
        if self._settings.style is Style.JSON:
            self._parts.append(error_line(file, line, error))
        elif self._settings.style is Style.CSV:
            self._parts.append(csv_report.unreadable_row(file, line, str(error)))
        self.done.errors.append(f"error: {place(file, line)}: {error}")
        self.done.tally.rulings["unreadable"] += 1

    def finish(self) -> Done:
        output = b"".join(self._parts)
        # A gzip member for each chunk: workers share the packing, and a run can resume after any.
        self.done.output = (
            gzip.compress(output, 3, mtime=0) if self._settings.is_gzipped else output
        )
        return self.done


class Judge:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        keyring = Keyring(SigningKey.from_pem(settings.key_pem)) if settings.key_pem else None
        catalogue = load_catalogue(settings.rulesets, warns=False)  # The command has warned.
        self._referee = Referee(keyring, settings.issuer, catalogue)

    def __call__(self, chunk: list[Item]) -> Done:
        write_up = WriteUp(self._settings, self._referee.context.catalogue)
        for file, record in chunk:
            read = None
            try:
                read = read_record(record)
                if not self._settings.wants(read.log):
                    write_up.done.tally.passed_over += 1
                    continue
                audit, body = self._audit(read.log)
            except BadInput as error:
                write_up.unreadable(file, line_at_fault(error, record, read), error)
            else:
                write_up.audited(file, read, audit, body)
        return write_up.finish()

    def _audit(self, log: v1.GameLog) -> tuple[v1.AuditGameResponse, bytes]:
        request = v1.AuditGameRequest(
            verdict_mode=self._settings.verdict_mode, explain=self._settings.needs_workings()
        )
        request.log.CopyFrom(log)  # The constructor would write it out and parse it again.
        if self._settings.style is not Style.JSON and not self._settings.keeps_games:
            return self._referee.rule("AuditGame", request), b""
        answer = self._referee.answer_json("AuditGame", request)
        if self._settings.keeps_games:  # The report offers the verdict, which only the body has.
            return read_json(answer.body, v1.AuditGameResponse), answer.body
        # Only the tally reads this, and of a game with no violation it needs only the ruling.
        counted = (
            answer.response if answer.codes() else v1.AuditGameResponse(ruling=answer.ruling())
        )
        return counted, answer.body
