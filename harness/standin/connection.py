"""gRPC over one HTTP/2 connection, for calls that have one request and one response."""

import socket
import struct
from collections.abc import Callable
from contextlib import suppress
from typing import TypeAlias

from h2 import events
from h2.config import H2Configuration
from h2.connection import H2Connection
from h2.exceptions import StreamClosedError
from h2.settings import SettingCodes

Answer: TypeAlias = Callable[[str, bytes], bytes | None]
"""From a call's path and request to its response, or to None if there is no such method."""

_PREFIX = struct.Struct(">BL")
_HEADERS = ((b":status", b"200"), (b"content-type", b"application/grpc"))
_OK = ((b"grpc-status", b"0"),)
_UNIMPLEMENTED = ((b"grpc-status", b"12"),)
_MOST_CALLS = 2**16
_CONFIGURATION = H2Configuration(
    client_side=False,
    validate_inbound_headers=False,
    validate_outbound_headers=False,
    normalize_inbound_headers=False,
    normalize_outbound_headers=False,
)


class Connection:
    def __init__(self, peer: socket.socket, answer: Answer) -> None:
        self._peer = peer
        self._answer = answer
        self._requests: dict[int, tuple[str, bytearray]] = {}
        self._unsent: dict[int, memoryview] = {}
        self._http = H2Connection(_CONFIGURATION)
        self._http.initiate_connection()
        self._http.update_settings({SettingCodes.MAX_CONCURRENT_STREAMS: _MOST_CALLS})

    def serve(self) -> bool:
        """Answer what has arrived. False once the peer has gone."""
        try:
            data = self._peer.recv(1 << 20)
            happened = self._http.receive_data(data)
            if not data or any(isinstance(each, events.ConnectionTerminated) for each in happened):
                return False
            for event in happened:
                # Terraform may have cancelled the call further on in the same data.
                with suppress(StreamClosedError):
                    self._handle(event)
            for stream in list(self._unsent):
                self._send_what_fits(stream)
            self._peer.sendall(self._http.data_to_send())
        except ConnectionError:
            return False
        return True

    def _handle(self, event: events.Event) -> None:
        if isinstance(event, events.RequestReceived):
            self._requests[event.stream_id] = dict(event.headers)[b":path"].decode(), bytearray()
        elif isinstance(event, events.DataReceived):
            self._requests[event.stream_id][1].extend(event.data)
            self._http.acknowledge_received_data(event.flow_controlled_length, event.stream_id)
        elif isinstance(event, events.StreamEnded):
            path, request = self._requests.pop(event.stream_id)
            response = self._answer(path, bytes(request[_PREFIX.size :]))
            if response is None:
                self._http.send_headers(event.stream_id, _HEADERS + _UNIMPLEMENTED, end_stream=True)
            else:
                self._http.send_headers(event.stream_id, _HEADERS)
                self._unsent[event.stream_id] = memoryview(_PREFIX.pack(0, len(response)) + response)
        elif isinstance(event, events.StreamReset):
            self._requests.pop(event.stream_id, None)
            self._unsent.pop(event.stream_id, None)

    def _send_what_fits(self, stream: int) -> None:
        rest = self._unsent.pop(stream)
        while rest:
            size = min(self._http.local_flow_control_window(stream), self._http.max_outbound_frame_size)
            if size <= 0:
                self._unsent[stream] = rest
                return
            self._http.send_data(stream, bytes(rest[:size]))
            rest = rest[size:]
        self._http.send_headers(stream, _OK, end_stream=True)
