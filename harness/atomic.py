"""Replacing a user's file."""

import os
import secrets
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """The file is either as it was or whole, with its mode and any link to it kept."""
    with drafting(path) as draft, draft.open("wb") as stream:
        yield stream


@contextmanager
def drafting(path: Path) -> Iterator[Path]:
    """As `replacing`, for a writer that opens the file itself."""
    if is_device(path):
        yield path
        return
    path = path.resolve()
    draft = path.with_name(f".tfconform-{secrets.token_hex(8)}.tmp")
    try:
        with draft.open("xb") as stream:
            if path.exists():
                shutil.copymode(path, draft)
            yield draft
            os.fsync(stream.fileno())
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()


def is_device(path: Path) -> bool:
    """A device or a pipe, such as /dev/stdout, must be written to and not replaced."""
    return path.exists() and not path.is_file()


def check_replaceable(path: Path, kind: str, is_of_kind: Callable[[Path], object]) -> None:
    """Raises ValueError unless the file can be written, and nothing but an earlier `kind` would be lost."""
    try:
        if path.is_dir():
            raise ValueError(f"{path} cannot be written: it is a folder.")
        if is_device(path):
            return
        if path.exists() and path.stat().st_size and not is_of_kind(path):
            raise ValueError(f"{path} is not {kind}, so it is not replaced. Move it, or name another place.")
        if path.exists() and not os.access(path, os.W_OK):
            raise ValueError(f"{path} cannot be written: it is read-only.")
        check_writable(Path(os.path.realpath(path)).parent)
    except OSError as error:
        raise ValueError(f"{path} cannot be written: {error.strerror}.") from None


def check_writable(folder: Path) -> None:
    """Raises ValueError. The folder need not exist yet."""
    nearest = next(each for each in (folder, *folder.parents) if os.path.lexists(each))
    if not nearest.is_dir() or not os.access(nearest, os.W_OK):
        raise ValueError(f"nothing can be written in {folder}: {nearest} is not a writable folder.")


def first_bytes(path: Path) -> bytes:
    """Enough to tell a file's kind by."""
    with path.open("rb") as stream:
        return stream.read(4096)
