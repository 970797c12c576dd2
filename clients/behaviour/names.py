"""Names that a case can move: a DNS server on loopback, and the same as a hosts file for Java."""

from __future__ import annotations

import socket
import struct
import threading
from pathlib import Path


class Names:
    def __init__(self, hosts_file: Path) -> None:
        self._hosts_file = hosts_file
        self._addresses: dict[str, list[str]] = {}
        self._writing = threading.Lock()
        self._socket = socket.socket(type=socket.SOCK_DGRAM)
        self._socket.bind(("127.0.0.1", 0))
        self.address = f"127.0.0.1:{self._socket.getsockname()[1]}"
        self.point("localhost", ["127.0.0.1"])
        threading.Thread(target=self._serve, daemon=True).start()

    def point(self, name: str, addresses: list[str]) -> None:
        with self._writing:
            self._addresses[name] = addresses
            lines = (f"{ip} {host}\n" for host, ips in self._addresses.items() for ip in ips)
            fresh = self._hosts_file.with_suffix(".new")
            fresh.write_text("".join(lines))
            fresh.replace(self._hosts_file)

    def _serve(self) -> None:
        while True:
            query, asker = self._socket.recvfrom(4096)
            self._socket.sendto(self._answer(query), asker)

    def _answer(self, query: bytes) -> bytes:
        """RFC 1035, section 4.1. Only a query for A records gets any."""
        labels, at = [], 12
        while length := query[at]:
            labels.append(query[at + 1 : at + 1 + length].decode().lower())
            at += 1 + length
        known = self._addresses.get(".".join(labels))
        found = known if known and query[at + 1 : at + 3] == b"\0\1" else []
        header = query[:2] + struct.pack("!5H", 0x8580 if known else 0x8583, 1, len(found), 0, 0)
        records = (struct.pack("!3HIH", 0xC00C, 1, 1, 0, 4) + socket.inet_aton(ip) for ip in found)
        return header + query[12 : at + 5] + b"".join(records)
