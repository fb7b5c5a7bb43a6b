"""Finding case files."""

import os
from pathlib import Path

SUFFIXES = (".yaml", ".yml")


def is_case_file(path: Path) -> bool:
    return path.suffix.lower() in SUFFIXES


def case_files(path: Path) -> list[Path]:
    """The file itself, or those under a folder in order of name, less hidden folders."""
    if not path.is_dir():
        return [path]
    return sorted(
        found
        for found in path.rglob("*")
        if is_case_file(found)
        and found.is_file()
        and not any(folder.startswith(".") for folder in found.relative_to(path).parts[:-1])
    )


def packaged_corpus() -> Path:
    """Inside the package once it is installed, and beside it in a checkout."""
    package = Path(__file__).resolve().parents[1]
    return package / "cases" if (package / "cases").is_dir() else package.parent / "cases"


def packaged_path(written: str) -> Path | None:
    """For `functions/a.yaml` or `cases/functions/a.yaml`. A bare `cases` is the user's own, or a mistake."""
    parts = Path(written).parts
    parts = parts[1:] if parts[:1] == ("cases",) else parts
    if not parts or ".." in parts or Path(written).is_absolute():
        return None
    path = packaged_corpus().joinpath(*parts)
    return path if os.path.exists(path) else None
