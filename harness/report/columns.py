"""Text side by side."""

import shutil
import sys
from collections.abc import Sequence
from itertools import zip_longest

from rich.cells import cell_len, chop_cells

from harness.wording import printable

_GAP = "   "
_NARROWEST = 16


def terminal_width() -> int:
    return shutil.get_terminal_size((120, 24)).columns if sys.stdout.isatty() else 120


def side_by_side(rows: Sequence[Sequence[str]], width: int) -> list[str]:
    """A table with no rules, whose widest columns wrap so that it fits."""
    cells = [[printable(cell).expandtabs(4).split("\n") for cell in row] for row in rows]
    widths = [max(cell_len(line) for cell in column for line in cell) for column in zip(*cells, strict=True)]
    room = width - len(_GAP) * (len(widths) - 1)
    cap = next(
        (cap for cap in range(room, _NARROWEST, -1) if sum(min(w, cap) for w in widths) <= room), _NARROWEST
    )
    widths = [min(each, cap) for each in widths]
    lines = []
    for row in cells:
        wrapped = [[piece for line in cell for piece in _wrap(line, cap)] for cell in row]
        for pieces in zip_longest(*wrapped, fillvalue=""):
            padded = (
                piece + " " * (each - cell_len(piece)) for piece, each in zip(pieces, widths, strict=True)
            )
            lines.append(_GAP.join(padded).rstrip())
    return lines


def fits_unwrapped(rows: Sequence[Sequence[str]], width: int) -> bool:
    columns = zip(*rows, strict=True)
    widths = [max(cell_len(line) for cell in column for line in cell.split("\n")) for column in columns]
    return sum(widths) + len(_GAP) * (len(widths) - 1) <= width


def _wrap(line: str, width: int) -> list[str]:
    if cell_len(line) <= width:
        return [line]
    lines: list[str] = []
    for word in line.split(" "):
        if lines and cell_len(lines[-1]) + 1 + cell_len(word) <= width:
            lines[-1] += f" {word}"
        else:
            lines += chop_cells(word, width) or [""]
    return lines
