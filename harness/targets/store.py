"""A folder of a real binary's observations, so that a later run need not ask it again."""

import hashlib
import re
from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

import harness
from harness.atomic import replacing
from harness.compare.sources import may_vary
from harness.observation import Observation
from harness.program import Program
from harness.protocol import observation_line, parse_observation, request_line
from harness.targets.base import Identity, Settings

_CODE = (".py", ".sh")
# Here an address only names an object, and gives nobody its id.
_NAMING = re.compile(
    r"^[ \t]*(depends_on|replace_triggered_by)\s*=\s*\[([^\[\]]|\[[^\[\]]*\])*\]"
    r"|^[ \t]*(moved|removed|import)\s*\{(\s*(from|to)\s*=[^\n{}]*)+",
    re.MULTILINE,
)
_READS_FILES = re.compile(r'\b(template)?file\w*\s*\(|"data"|\bdata\s+"?local_')
_WRITES_FILES = re.compile(r'(?<![\w.])local_(sensitive_)?file"?(\s|:)')
_REPEATS = re.compile(r"\b(count|for_each|module)\b")
_OUTSIDE_ITS_FOLDER = re.compile(r'"(/|~|\.\./)')


def is_steady(program: Program) -> bool:
    """Whether a binary does the same on every run, but for the ids that are compared by whose they are."""
    steps = tuple({path: _NAMING.sub("", text) for path, text in files.items()} for files in program.steps)
    return not may_vary(replace(program, steps=steps)) and not any(
        _depends_on_files("\n".join(files.values())) for files in steps
    )


def _depends_on_files(text: str) -> bool:
    """A file outside the case is the host's, and objects that are worked on at once may race for one."""
    reads, writers = bool(_READS_FILES.search(text)), len(_WRITES_FILES.findall(text))
    may_race = writers > 1 or bool(writers and (reads or _REPEATS.search(text)))
    return may_race or bool((reads or writers) and _OUTSIDE_ITS_FOLDER.search(text))


class StoreOptions(NamedTuple):
    """Where observations are stored, and the settings under which they are made."""

    folder: Path
    settings: Settings


class Store:
    """One file for each program, which is whole or absent, so that runs can share the folder."""

    def __init__(self, store_options: StoreOptions, binary: Identity) -> None:
        folder, settings = store_options
        sandbox = (binary.sandbox or "").partition(",")[0]
        limits = settings.timeout_seconds, settings.memory_bytes, settings.short_cuts
        self._target = binary.name
        self._setting = _digest(
            ascii((binary.digest, binary.product, binary.version, sandbox, limits, _code()))
        )
        self._folder = folder / self._setting[:16]

    def has(self, program: Program) -> bool:
        return self._line(program) is not None

    def recall(self, program: Program) -> Observation | None:
        line = self._line(program)
        return replace(parse_observation(line), case=program.name, target=self._target) if line else None

    def keep(self, program: Program, observation: Observation) -> None:
        """A crash or a limit may be the machine's doing. A failure to write costs only time."""
        if not (is_steady(program) and all(step.status in ("ok", "error") for step in observation.steps)):
            return
        key, line = self._key(program), observation_line(observation)
        with suppress(OSError, ValueError):
            if parse_observation(line) == observation:
                self._folder.mkdir(parents=True, exist_ok=True)
                with replacing(self._folder / key) as stream:
                    stream.write(f"{_digest(key + line)}\n{line}".encode())

    def _key(self, program: Program) -> str:
        return _digest(self._setting + ascii(program.expr) + request_line(replace(program, name="")))

    def _line(self, program: Program) -> str | None:
        """The checksum covers the key, so a file that is damaged or is another's counts as absent."""
        key = self._key(program)
        try:
            checksum, _, line = (self._folder / key).read_text(encoding="utf-8").partition("\n")
        except (OSError, ValueError):
            return None
        return line if checksum == _digest(key + line) else None


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode("utf-8", "surrogatepass")).hexdigest()


@cache
def _code() -> str:
    """All of the harness, which pins the providers too. The reference has no part in what a binary does."""
    top = Path(harness.__file__).parent
    files = sorted(each for each in top.rglob("*") if each.suffix in _CODE)
    return _digest(ascii([(each.relative_to(top).as_posix(), each.read_bytes()) for each in files]))
