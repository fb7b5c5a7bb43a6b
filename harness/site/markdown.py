"""Markdown in which users' text stays text."""

import re
from collections.abc import Sequence

from harness.wording import one_line, printable

_LONGEST = 160
_MOST_LISTED = 30


def code(text: str, most: int = _LONGEST) -> str:
    """A code span, which also keeps `@name` and `#1` from becoming mentions."""
    flat = one_line(printable(text), most)
    fence = "`" * (max(map(len, re.findall("`+", flat)), default=0) + 1)
    return f"{fence} {flat} {fence}" if "`" in flat or not flat else f"`{flat}`"


def table(header: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    """The first column names the row, and the others hold figures."""
    lines = [header, ["---", *["---:"] * (len(header) - 1)], *rows]
    return "\n".join("| " + " | ".join(cell.replace("|", r"\|") for cell in row) + " |" for row in lines)


def section(title: str, items: Sequence[str]) -> list[str]:
    """Nothing if there are no items. A long list is cut, since a job's summary has a size limit."""
    lines = [f"- {item}" for item in items[:_MOST_LISTED]]
    if len(items) > _MOST_LISTED:
        lines.append(f"- … and {len(items) - _MOST_LISTED} more")
    return [f"## {title} ({len(items)})", "\n".join(lines)] if items else []
