"""The files of failing cases, written out so that they can be run by hand."""

import hashlib
import os
import re
from collections.abc import Mapping
from functools import cached_property
from pathlib import Path, PurePosixPath

from harness.atomic import replacing
from harness.program import RESULT_OUTPUT, Program
from harness.readings import with_sensitive_result
from harness.targets.terraform.replaying import replay_files
from harness.verdicts import Side

_LONGEST_FOLDER = 80
_LEDGER = ".tfconform-kept"


def kept_folder(file: str, name: str) -> str:
    """A folder for each case file and case, safe to type in a shell."""
    parts = [*PurePosixPath(file).with_suffix("").parts, name]
    return "/".join(_folder_name(part) for part in parts if part != "/")


def _folder_name(name: str) -> str:
    safe = re.sub(r"[^\w.-]+", "-", name, flags=re.ASCII)[:_LONGEST_FOLDER].strip("-.")
    if safe == name:
        return name
    # Names that differ only in what was dropped must not share a folder.
    return f"{safe}-{hashlib.sha256(name.encode(errors='replace')).hexdigest()[:8]}".lstrip("-")


def kept_files(folder: str, program: Program, side: Side) -> dict[str, str]:
    """Path to text. With several steps, each has a folder of its own."""
    files = program.steps[0]
    result = (side.steps[0].outputs or {}).get(RESULT_OUTPUT) if side.steps else None
    if len(program.steps) > 1:
        steps = enumerate(program.steps, 1)
        files = {f"step-{number}/{path}": text for number, step in steps for path, text in step.items()}
    elif program.expr is not None and result and result.sensitive:
        files = with_sensitive_result(files, program.root)
    files = {**files, **replay_files(program)}
    return {f"{folder}/{path}": text for path, text in files.items()}


class KeptFiles:
    """A ledger holds the digests of what was written, so that nobody's own file or edit is ever replaced."""

    def __init__(self, root: Path) -> None:
        self._root = root

    @cached_property
    def _written(self) -> set[str]:
        ledger = self._root / _LEDGER
        return set(ledger.read_text("ascii", "replace").split()) if ledger.exists() else set()

    def write(self, folder: str, files: Mapping[str, str]) -> None:
        """Raises OSError, or ValueError before it has changed anything."""
        contents = {self._root / path: text.encode(errors="surrogateescape") for path, text in files.items()}
        earlier = {path for path in (self._root / folder).rglob("*") if self._is_ours(path)}
        for path, content in contents.items():
            if os.path.lexists(path) and path not in earlier and path.read_bytes() != content:
                raise ValueError(f"{path} is not as an earlier run left it, so it is not replaced.")
        for path in earlier - contents.keys():
            path.unlink()
        self._root.mkdir(parents=True, exist_ok=True)
        entries = {self._entry(path, content) for path, content in contents.items()} - self._written
        with (self._root / _LEDGER).open("a", encoding="ascii") as ledger:
            ledger.writelines(f"{entry}\n" for entry in sorted(entries))
        self._written.update(entries)
        for path, content in contents.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            with replacing(path) as stream:
                stream.write(content)

    def _is_ours(self, path: Path) -> bool:
        return (
            path.is_file() and not path.is_symlink() and self._entry(path, path.read_bytes()) in self._written
        )

    def _entry(self, path: Path, content: bytes) -> str:
        return hashlib.sha256(bytes(path.relative_to(self._root)) + b"\0" + content).hexdigest()
