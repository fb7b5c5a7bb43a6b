"""The process. Its argument is the binary's version. It listens in its working folder, until its input ends.

A line of input that names a JSON file makes it play the providers in that list, the first on the socket
`0.sock` and so on. It answers every line, an empty one too, with `ready`. Any fault ends it, so that
none can pass for a provider's error.
"""

import json
import os
import re
import selectors
import socket
import sys
from decimal import Decimal
from functools import partial
from pathlib import Path

from harness.standin.connection import Connection
from harness.standin.provider import Provider
from harness.standin.schema import without_write_only


class Server:
    def __init__(self, version: str) -> None:
        self._has_write_only = tuple(map(int, re.findall(r"\d+", version)[:2])) >= (1, 11)
        self._selector = selectors.PollSelector()
        self._selector.register(sys.stdin, selectors.EVENT_READ)
        self._sockets: set[socket.socket] = set()

    def run(self) -> None:
        while True:
            ready = [key.data for key, _ in self._selector.select()]
            for handle in filter(None, ready):
                handle()
            if None in ready:
                # Whoever writes a line waits for its answer, so the buffer never holds a second.
                if not (line := sys.stdin.readline()):
                    return
                if line.strip():
                    self._play(Path(line.strip()))
                os.write(sys.stdout.fileno(), b"ready\n")

    def _play(self, file: Path) -> None:
        for each in list(self._sockets):
            self._drop(each)
        for index, part in enumerate(json.loads(file.read_bytes(), parse_float=Decimal, parse_int=Decimal)):
            if not self._has_write_only:
                part["schema"] = without_write_only(part["schema"])
            address = Path(f"{index}.sock")
            address.unlink(missing_ok=True)
            listener = socket.socket(socket.AF_UNIX)
            listener.bind(str(address))
            listener.listen(socket.SOMAXCONN)
            self._watch(listener, partial(self._accept, listener, Provider(part)))

    def _accept(self, listener: socket.socket, provider: Provider) -> None:
        peer, _ = listener.accept()
        self._watch(peer, partial(self._serve, peer, Connection(peer, provider.answer)))

    def _serve(self, peer: socket.socket, connection: Connection) -> None:
        if not connection.serve():
            self._drop(peer)

    def _watch(self, watched: socket.socket, handle: partial[None]) -> None:
        self._sockets.add(watched)
        self._selector.register(watched, selectors.EVENT_READ, handle)

    def _drop(self, watched: socket.socket) -> None:
        self._sockets.remove(watched)
        self._selector.unregister(watched)
        watched.close()


if __name__ == "__main__":
    # Each level of a deep value takes several calls.
    sys.setrecursionlimit(10_000)
    Server(sys.argv[1]).run()
