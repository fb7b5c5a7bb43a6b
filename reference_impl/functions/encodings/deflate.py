"""DEFLATE (RFC 1951), to the bit as Go writes it when the stream is flushed and then closed."""

import struct
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from reference_impl import limits
from reference_impl.functions.encodings import lz77

_STEPS_FOR_CODES = 100
_END_OF_BLOCK = 256
_LONGEST_STORED = 65_535
_LENGTH_CODE_ORDER = (16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15)
_FIXED_LITERAL_LENGTHS = dict(enumerate([8] * 144 + [9] * 112 + [7] * 24 + [8] * 8))
_FIXED_DISTANCE_LENGTHS = dict.fromkeys(range(30), 5)


class _Symbol(NamedTuple):
    number: int
    extra: str = ""
    """Bits here are strings of 0 and 1, in the order of the stream."""
    is_distance: bool = False


def deflate(data: bytes) -> bytes:
    limits.spend(_STEPS_FOR_CODES)
    pieces, written = [], 0
    for block in lz77.blocks(data):
        pieces.append(_smallest_form(block, written))
        written += len(pieces[-1])
    pieces += _stored(b"", written, final=False), _stored(b"", 0, final=True)
    bits = "".join(pieces)
    return int(bits[::-1], 2).to_bytes(len(bits) // 8, "little")


def _smallest_form(block: lz77.Block, written: int) -> str:
    symbols = [*_symbols(block.tokens), _Symbol(_END_OF_BLOCK)]
    literals = _code_lengths(Counter(each.number for each in symbols if not each.is_distance), 15)
    distance_counts = Counter(each.number for each in symbols if each.is_distance)
    distances = _code_lengths(distance_counts or {0: 1}, 15)
    fixed = "010" + _encoded(symbols, _FIXED_LITERAL_LENGTHS, _FIXED_DISTANCE_LENGTHS)
    dynamic = "001" + _code_tables(literals, distances) + _encoded(symbols, literals, distances)
    # With no repeats Go describes one distance all the same, and weighs the forms as if it were used.
    fixed_cost, dynamic_cost = (0, 0) if distance_counts else (5, 1)
    size, best = min(
        (len(fixed) + fixed_cost, fixed), (len(dynamic) + dynamic_cost, dynamic), key=itemgetter(0)
    )
    original = block.original
    if original is not None and len(original) <= _LONGEST_STORED and (len(original) + 5) * 8 < size:
        return _stored(original, written, final=False)
    return best


def _bits(number: int, count: int) -> str:
    """Least significant first."""
    return format(number | 1 << count, "b")[:0:-1]


def _stored(data: bytes, written: int, *, final: bool) -> str:
    header = _bits(final, 3) + "0" * (-(written + 3) % 8)
    body = struct.pack("<HH", len(data), len(data) ^ 0xFFFF) + data
    return header + _bits(int.from_bytes(body, "little"), len(body) * 8)


def _symbols(tokens: Iterable[int | lz77.Repeat]) -> Iterator[_Symbol]:
    for token in tokens:
        if isinstance(token, int):
            yield _Symbol(token)
            continue
        bucket, extra = (28, "") if token.length == 258 else _bucket(token.length - 3, steps=4)
        yield _Symbol(_END_OF_BLOCK + 1 + bucket, extra)
        yield _Symbol(*_bucket(token.distance - 1, steps=2), is_distance=True)


def _bucket(amount: int, steps: int) -> tuple[int, str]:
    """Buckets double in size every `steps`. Gives the amount's bucket and its place there."""
    extra = max(amount.bit_length() - steps.bit_length(), 0)
    return extra * steps + (amount >> extra), _bits(amount % (1 << extra), extra)


def _code_lengths(counts: Mapping[int, int], longest: int) -> dict[int, int]:
    """Huffman code lengths by package-merge. Ties go to packages, and then to the lower symbol."""
    if len(counts) <= 2:
        return dict.fromkeys(counts, 1)
    rarest_first = sorted(counts, key=lambda symbol: (counts[symbol], symbol))
    leaves = [(counts[symbol], True) for symbol in rarest_first]
    levels = [leaves]
    for _ in range(min(longest, len(counts) - 1) - 1):
        pairs = zip(levels[-1][::2], levels[-1][1::2], strict=False)
        levels.append(sorted(leaves + [(a[0] + b[0], False) for a, b in pairs]))
    lengths: Counter[int] = Counter()
    wanted = 2 * len(counts) - 2
    for level in reversed(levels):
        leaf_count = sum(is_leaf for _, is_leaf in level[:wanted])
        lengths.update(rarest_first[:leaf_count])
        wanted = 2 * (wanted - leaf_count)
    return dict(lengths)


def _canonical_codes(lengths: Mapping[int, int]) -> dict[int, str]:
    codes, code, previous = {}, 0, 0
    for length, symbol in sorted((length, symbol) for symbol, length in lengths.items()):
        code <<= length - previous
        codes[symbol] = format(code, f"0{length}b")
        code, previous = code + 1, length
    return codes


def _encoded(symbols: Iterable[_Symbol], lengths: Mapping[int, int], distances: Mapping[int, int]) -> str:
    codes = _canonical_codes(lengths), _canonical_codes(distances)
    return "".join([codes[each.is_distance][each.number] + each.extra for each in symbols])


def _code_tables(literals: Mapping[int, int], distances: Mapping[int, int]) -> str:
    """A dynamic block's header: its code lengths, themselves compressed."""
    listed = [table.get(symbol, 0) for table in (literals, distances) for symbol in range(max(table) + 1)]
    symbols = [each for length, run in groupby(listed) for each in _run_symbols(length, len(list(run)))]
    lengths = _code_lengths(Counter(each.number for each in symbols), 7)
    count = max(4, *(_LENGTH_CODE_ORDER.index(symbol) + 1 for symbol in lengths))
    sizes = _bits(max(literals) - _END_OF_BLOCK, 5) + _bits(max(distances), 5) + _bits(count - 4, 4)
    table = "".join(_bits(lengths.get(symbol, 0), 3) for symbol in _LENGTH_CODE_ORDER[:count])
    return sizes + table + _encoded(symbols, lengths, {})


def _run_symbols(length: int, count: int) -> Iterator[_Symbol]:
    if length:
        yield _Symbol(length)
        count -= 1
    while count >= 3:
        symbol, fewest, extra = (16, 3, 2) if length else (18, 11, 7) if count >= 11 else (17, 3, 3)
        taken = min(count, fewest + (1 << extra) - 1)
        yield _Symbol(symbol, _bits(taken - fewest, extra))
        count -= taken
    yield from [_Symbol(length)] * count
