"""What the site reads of a results file."""

from typing import Annotated

from msgspec import Meta, Raw, Struct

from harness.compare.masking import Blank
from harness.scores import Group
from harness.verdicts import Verdict

_PACKAGED = "/harness/cases/"


class Corpus(Struct, frozen=True):
    digest: str
    cases: int

    @property
    def short(self) -> str:
        return self.digest.removeprefix("sha256:")[:12]


class Shard(Struct):
    index: int
    count: Annotated[int, Meta(ge=1, le=100_000)]


class Selection(Struct, frozen=True):
    tags: tuple[str, ...]
    keyword: str

    def __str__(self) -> str:
        tags = f"tagged {' or '.join(self.tags)}" if self.tags else ""
        return " and ".join(filter(None, [tags, self.keyword and f"matching {self.keyword}"]))


class TargetFacts(Struct):
    spelling: str
    name: str
    product: str = ""
    version: str | None = None
    unavailable: str | None = None


class Match(Struct, frozen=True):
    step: int
    output: str
    path: tuple[str | int, ...]
    pattern: str


class Difference(Struct, frozen=True):
    reason: str
    skip: bool
    changes: tuple[str, ...] = ()


class Observed(Struct):
    steps: Raw
    """Left as bytes, since most readings repeat and are parsed only once."""


class SideRecord(Struct):
    target: str
    observation: Observed | None
    difference: Difference | None
    matches: tuple[Match, ...] = ()


class Sides(Struct):
    subject: SideRecord
    oracle: SideRecord | None


class DivergenceRecord(Struct):
    path: str
    expected: str | None
    kind: str = ""
    subject: str | None = None
    oracle: str | None = None
    follows: bool = False


class Varying(Struct):
    """Where leaves are known to vary in each side's run. A case in which nothing can has none of this."""

    subject: tuple[Blank, ...]
    oracle: tuple[Blank, ...]


class Record(Struct):
    file: str
    line: int
    name: str
    oracle: str
    verdict: Verdict
    reason: str
    tags: list[str]
    description: str
    source: str
    inputs: Raw
    divergences: list[DivergenceRecord]
    sides: Sides
    group: Group
    levels: int
    sets: Raw = Raw(b"{}")
    varying: Varying | None = None

    @property
    def key(self) -> tuple[str, str]:
        """The packaged corpus has one name, wherever it is installed."""
        _, is_packaged, below = self.file.rpartition(_PACKAGED)
        return f"cases/{below}" if is_packaged else self.file, self.name


class Run(Struct):
    started: str
    corpus: Corpus
    shard: Shard | None
    selection: Selection
    complete: bool
    subject: TargetFacts
    oracles: list[TargetFacts]
    bad_files: list[str]
    counts: dict[str, int]
    results: list[Record]

    def __post_init__(self) -> None:
        if len(self.results) != (counted := sum(self.counts.values())):
            raise ValueError(f"it counts {counted} verdicts and holds {len(self.results)}")
        if strangers := {each.oracle for each in self.results} - {each.spelling for each in self.oracles}:
            raise ValueError(f"it has verdicts on {min(strangers)}, which is not among its oracles")
