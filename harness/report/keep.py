"""The files of failing cases, written out so that they can be run by hand."""

import hashlib
import re
from collections.abc import Mapping
from pathlib import Path, PurePosixPath

from harness.program import RESULT_OUTPUT, Program
from harness.readings import with_sensitive_result
from harness.verdicts import Side

_LONGEST_FOLDER = 80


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
    if len(program.steps) > 1:
        steps = enumerate(program.steps, 1)
        return {
            f"{folder}/step-{number}/{path}": text for number, files in steps for path, text in files.items()
        }
    files = program.steps[0]
    result = (side.steps[0].outputs or {}).get(RESULT_OUTPUT) if side.steps else None
    if program.expr is not None and result and result.sensitive:
        files = with_sensitive_result(files)
    return {f"{folder}/{path}": text for path, text in files.items()}


def write_kept(root: Path, files: Mapping[str, str]) -> None:
    """Raises OSError."""
    for path, text in files.items():
        (root / path).parent.mkdir(parents=True, exist_ok=True)
        (root / path).write_bytes(text.encode())
