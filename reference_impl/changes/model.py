"""What the catalogue says of one change."""

from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

Product: TypeAlias = Literal["terraform", "opentofu"]
Version: TypeAlias = tuple[int, ...]
Kind: TypeAlias = Literal["feature", "looser", "stricter", "result", "message"]
"""What gaining a change does.

A `feature` is something new to write, which a case may need. `looser` accepts what was an error, and
`stricter` refuses what worked. `result` gives another value, mark, plan or state. `message` touches only
the errors of what fails anyway, or warnings.
"""


def parse_version(text: str) -> Version:
    return tuple(map(int, text.split(".")))


class Seen(NamedTuple):
    """The listed releases of one product whose binaries show a change."""

    first: str
    last: str | None = None
    """Only where a later release lost it again."""

    def include(self, version: Version) -> bool:
        is_lost = self.last is not None and version > parse_version(self.last)
        return parse_version(self.first) <= version and not is_lost


@dataclass(frozen=True, slots=True, eq=False)
class Change:
    name: str
    kind: Kind
    before: str
    """What a release without the change does. Neither sentence names a release."""
    after: str
    terraform: Seen | None = None
    opentofu: Seen | None = None

    def is_in(self, product: Product, version: Version) -> bool:
        seen = self.terraform if product == "terraform" else self.opentofu
        return seen is not None and seen.include(version)
