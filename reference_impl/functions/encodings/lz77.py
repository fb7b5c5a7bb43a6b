"""Finding repeats with the choices that Go's compressor makes at its default level. They are not zlib's."""

from collections.abc import Iterator
from typing import NamedTuple

from reference_impl import limits

_WINDOW = 32_768
_SHORTEST, _LONGEST = 4, 258
_WORTH_KEEPING = 16
"""A repeat this long is taken without looking for a better one a byte later."""
_LONG_ENOUGH = 128
_CANDIDATES = 128
_FARTHEST_SHORT_REPEAT = 4096
_HASH_MULTIPLIER, _HASH_BITS = 0x1E35A7BD, 17
_TOKENS_IN_A_BLOCK = 16_384


class Repeat(NamedTuple):
    length: int
    distance: int


class Block(NamedTuple):
    tokens: list[int | Repeat]
    """Literal bytes and repeats."""
    original: bytes | None
    """What they stand for, unless it has begun to leave the compressor's buffer."""


_NO_REPEAT = Repeat(_SHORTEST - 1, 0)


def blocks(data: bytes) -> Iterator[Block]:
    limits.spend(len(data))
    finder = _Finder(data)
    tokens: list[int | Repeat] = []
    start = end = 0
    for token in finder.tokens():
        tokens.append(token)
        end += token.length if isinstance(token, Repeat) else 1
        if len(tokens) == _TOKENS_IN_A_BLOCK or end == len(data):
            yield Block(tokens, data[start:end] if start >= finder.buffer_start else None)
            tokens, start = [], end


class _Finder:
    def __init__(self, data: bytes) -> None:
        self.data = data
        self.buffer_start = 0
        self.earlier = _earlier_with_same_hash(data)

    def tokens(self) -> Iterator[int | Repeat]:
        """Each byte is held back for a step, in case a longer repeat starts at the next."""
        position, held, holding = 0, _NO_REPEAT, False
        while position < len(self.data):
            self._slide_buffer(position)
            found = self._longest_repeat(position) if held.length < _WORTH_KEEPING else _NO_REPEAT
            if held is not _NO_REPEAT and found.length <= held.length:
                yield held
                position, held, holding = position + held.length - 1, _NO_REPEAT, False
                continue
            if holding:
                yield self.data[position - 1]
            position, held, holding = position + 1, found, True
        if holding:
            yield self.data[-1]

    def _slide_buffer(self, position: int) -> None:
        """The buffer holds two windows, and drops the first when it nears its end with input left."""
        buffer_end = self.buffer_start + 2 * _WINDOW
        if buffer_end - position < _SHORTEST + _LONGEST and buffer_end < len(self.data):
            self.buffer_start += _WINDOW

    def _longest_repeat(self, position: int) -> Repeat:
        data, best = self.data, _NO_REPEAT
        ahead = data[position : position + _LONGEST]
        oldest = max(position - _WINDOW, self.buffer_start)
        candidate, tried = self.earlier[position], 0
        while candidate >= oldest and tried < _CANDIDATES and best.length < min(_LONG_ENOUGH, len(ahead)):
            if data[candidate + best.length] == ahead[best.length]:
                length = _common_length(ahead, data[candidate : candidate + len(ahead)])
                distance = position - candidate
                if length > best.length and (length > _SHORTEST or distance <= _FARTHEST_SHORT_REPEAT):
                    best = Repeat(length, distance)
            candidate, tried = self.earlier[candidate], tried + 1
        limits.spend(tried // 8)
        return best


def _earlier_with_same_hash(data: bytes) -> list[int]:
    """For each position, the nearest one before it whose four bytes hash alike, or -1."""
    latest: dict[int, int] = {}
    earlier = [-1] * len(data)
    for position in range(len(data) - _SHORTEST + 1):
        word = int.from_bytes(data[position : position + _SHORTEST])
        digest = (word * _HASH_MULTIPLIER & 0xFFFFFFFF) >> (32 - _HASH_BITS)
        earlier[position] = latest.get(digest, -1)
        latest[digest] = position
    return earlier


def _common_length(a: bytes, b: bytes) -> int:
    differing_bits = (int.from_bytes(a) ^ int.from_bytes(b)).bit_length()
    return len(a) - (differing_bits + 7) // 8
