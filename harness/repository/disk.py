"""Reading the user's files. Nothing here writes."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from harness.repository.refusals import Refusal
from reference_impl.diagnostics import Source
from reference_impl.limits import Exhausted, budget
from reference_impl.syntax.parsing import parse_file
from reference_impl.syntax.tokens import NEWLINE

MOST_BYTES = 64 * 1024**2
MOST_ENTRIES = 50_000
NEVER_TAKEN = re.compile(
    r"\.(git.*|hg.*|svn|bzr|jj|terraform|terragrunt-cache|terraformrc)|CVS|terraform\.rc"
    r"|\.terraform\.lock\.hcl|.*\.tfstate(\..*)?|(.*\.)?tfplan|.*\.(tf|tofu)(test|mock|query)\.(hcl|json)"
)
"""State, version control, tests and Terraform's own files."""

_NOT_UTF8 = re.compile("[\udc80-\udcff]")


def read_text(file: Path, shown: str) -> str:
    """Bytes that are not UTF-8 become lone surrogates, as in a `Program`. Raises Refusal."""
    try:
        with file.open("rb") as stream:
            data = stream.read(MOST_BYTES + 1)
    except OSError as error:
        raise Refusal(f"`{shown}` cannot be read: {error.strerror}.") from None
    if len(data) > MOST_BYTES:
        raise Refusal(f"`{shown}` is over the limit of {MOST_BYTES >> 20} MiB.")
    return data.decode(errors="surrogateescape")


def read_code(file: Path, shown: str) -> str:
    """A configuration or variables file. Terraform wants UTF-8 everywhere but in comments. Raises Refusal."""
    text = read_text(file, shown)
    faults = [found.start() for found in _NOT_UTF8.finditer(text)]
    is_utf16 = "\0" in text[:4]
    if "\r" in text.strip() and "\n" not in text:
        # To Terraform this is one line, which a comment at its start would swallow whole.
        raise Refusal(
            f"{shown}:1: its lines end in CR alone. Save it with LF or CRLF, which Terraform needs."
        )
    if not (faults or is_utf16):
        return text
    source = Source(shown, _NOT_UTF8.sub("\ufffd", text))
    if outside := [0] if is_utf16 else _outside_comments(source, faults):
        line = text.count("\n", 0, outside[0]) + 1
        raise Refusal(f"{shown}:{line}: this is not UTF-8 text, which Terraform needs. Save it as UTF-8.")
    return source.text


def _outside_comments(source: Source, offsets: list[int]) -> list[int]:
    try:
        with budget():
            parse_file(source)
    except Exhausted:
        return offsets
    code = {at for kind, start, end in source.tokens if kind != NEWLINE for at in range(start, end)}
    return [offset for offset in offsets if offset in code]


def names_in(folder: Path, shown: str) -> list[str]:
    """Raises Refusal."""
    try:
        return sorted(os.listdir(folder))
    except OSError as error:
        raise Refusal(f"`{shown}` cannot be read: {error.strerror}.") from None


def files_under(folder: Path) -> Iterator[str]:
    """Their paths from the folder, the shallowest first. Links are followed, but never back up the way."""
    pending: list[tuple[str, tuple[Path, ...]]] = [("", (Path(os.path.realpath(folder)),))]
    entries = 0
    for prefix, way in pending:
        for name in sorted(os.listdir(way[-1])) if os.access(way[-1], os.R_OK) else []:
            if (entries := entries + 1) > MOST_ENTRIES:
                raise Refusal(
                    f"the configuration may read any file in `{folder}`, which is over the limit of "
                    f"{MOST_ENTRIES:,} files and folders. Begin each computed path with a folder's name."
                )
            real = Path(os.path.realpath(way[-1] / name))
            if NEVER_TAKEN.fullmatch(name) or NEVER_TAKEN.fullmatch(real.name):
                continue
            if os.path.isfile(real):
                yield prefix + name
            elif os.path.isdir(real) and not any(each.is_relative_to(real) for each in way):
                pending.append((f"{prefix}{name}/", (*way, real)))
