"""Has a chunk audited by a running service, through the Python client."""

import threading
from typing import Any

from ... import v1
from ...api.ruleset_files import load_catalogue
from ...client.blocking import Client
from ...client.errors import RefereeError, from_message
from ...codec.json_out import write_json
from ...core.errors import BadInput, OverLimit
from ...formats.read import read_record
from ...formats.records import ReadLog, Record
from .inputs import Item
from .judge import Done, Settings, Style, WriteUp, line_at_fault


class Fleet:
    """A client for each thread: gRPC balances by connection, so one would reach one worker."""

    def __init__(self, settings: Settings, address: str, **client_settings: Any) -> None:
        self._settings = settings
        self._catalogue = load_catalogue(settings.rulesets, warns=False)
        self._address = address
        self._client_settings = client_settings
        self._clients: dict[int, Client] = {}
        self._client()

    def _client(self) -> Client:
        thread = threading.get_ident()
        if thread not in self._clients:
            try:
                self._clients[thread] = Client(self._address, **self._client_settings)
            except ValueError as error:
                raise BadInput("--server", str(error)) from None
        return self._clients[thread]

    def close(self) -> None:
        for client in self._clients.values():
            client.close()

    def __call__(self, chunk: list[Item]) -> Done:
        """A log that the service refuses fails alone. A service that fails ends the run."""
        reads = [_read(record) for _, record in chunk]
        logs = [
            read.log
            for read in reads
            if isinstance(read, ReadLog) and self._settings.wants(read.log)
        ]
        try:
            stream = self._client().audit_games(
                logs,
                verdict_mode=self._settings.verdict_mode,
                explain=self._settings.needs_workings(),
            )
            outcomes = iter(list(stream))
        except RefereeError as error:
            raise BadInput("--server", error.message) from None
        write_up = WriteUp(self._settings, self._catalogue)
        for (file, record), read in zip(chunk, reads, strict=True):
            if isinstance(read, BadInput):
                write_up.unreadable(file, line_at_fault(read, record, None), read)
            elif not self._settings.wants(read.log):
                write_up.done.tally.passed_over += 1
            elif (outcome := next(outcomes)).HasField("error"):
                refusal = _refusal(outcome.error)
                write_up.unreadable(file, line_at_fault(refusal, record, read), refusal)
            else:
                audit = outcome.audit
                body = write_json(audit) if self._settings.style is Style.JSON else b""
                write_up.audited(file, read, audit, body)
                write_up.done.tally.keys.update(each.keyid for each in audit.verdict.signatures)
        return write_up.finish()


def _read(record: Record) -> ReadLog | BadInput:
    try:
        return read_record(record)
    except BadInput as error:
        return error


def _refusal(error: v1.Error) -> BadInput:
    if error.status not in ("INVALID_ARGUMENT", "RESOURCE_EXHAUSTED"):
        raise BadInput("--server", error.message)
    path = from_message(error).field
    kind = BadInput if error.status == "INVALID_ARGUMENT" else OverLimit
    return kind(path, error.message.removeprefix(f"{path}: "))
