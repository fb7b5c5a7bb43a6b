"""All that a run is told besides its files and its state. One frozen record travels with the run."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, TypeAlias

from reference_impl.chance import TRUE_CHANCE, Chance
from reference_impl.limits import Limits
from reference_impl.memo import Memo
from reference_impl.observer import Observer
from reference_impl.releases import DEFAULT_RELEASE, Release

PlanMode: TypeAlias = Literal["normal", "destroy", "refresh-only"]


@dataclass(frozen=True, slots=True)
class ProviderSpec:
    """A provider that is played from its schema. Each field is plain data, as in a case's `providers`."""

    schema: Mapping[str, Any]
    """One provider's entry of `terraform providers schema -json`."""
    values: Mapping[str, Mapping[str, object]] = field(default_factory=dict)
    replace: Mapping[str, Sequence[str]] = field(default_factory=dict)


class VariableArgument(NamedTuple):
    """`-var=TEXT` or `-var-file=TEXT`."""

    option: Literal["var", "var-file"]
    text: str


@dataclass(frozen=True, slots=True)
class PlanArguments:
    """The command line of `terraform plan`. Addresses are text, since a malformed one is a diagnostic."""

    variables: tuple[VariableArgument, ...] = ()
    """In the order given, in which a later one wins."""
    targets: tuple[str, ...] = ()
    replace: tuple[str, ...] = ()
    destroy: bool = False
    refresh_only: bool = False

    @classmethod
    def parse(cls, words: Sequence[str]) -> "PlanArguments":
        """Raises ValueError for a word that is none of the six options."""
        given: list[tuple[str, str]] = []
        for word in words:
            option, equals, text = word.partition("=")
            known = ("-var", "-var-file", "-target", "-replace") if equals else ("-destroy", "-refresh-only")
            if option not in known:
                raise ValueError(f"{word!r} is not an argument of plan that the reference takes")
            given.append((option, text))
        return cls(
            tuple(
                VariableArgument("var" if option == "-var" else "var-file", text)
                for option, text in given
                if option in ("-var", "-var-file")
            ),
            tuple(text for option, text in given if option == "-target"),
            tuple(text for option, text in given if option == "-replace"),
            "-destroy" in words,
            "-refresh-only" in words,
        )

    @property
    def mode(self) -> PlanMode:
        return "destroy" if self.destroy else "refresh-only" if self.refresh_only else "normal"


@dataclass(frozen=True, slots=True)
class Options:
    release: Release = DEFAULT_RELEASE
    root: str = "."
    """The folder of the files in which Terraform runs."""
    providers: Mapping[str, ProviderSpec] = field(default_factory=dict)
    """By source address with no host, in lower case: `hashicorp/aws`."""
    variables: Mapping[str, object] = field(default_factory=dict)
    """Plain data for root variables. It wins over every other source."""
    env: Mapping[str, str] = field(default_factory=dict)
    """`TF_VAR_NAME` to text."""
    arguments: PlanArguments = PlanArguments()
    apply: bool = True
    limits: Limits = field(default_factory=Limits)
    observer: Observer | None = None
    chance: Chance = TRUE_CHANCE
    memo: Memo = field(default_factory=Memo)
    """Runs that are given the same one parse each file once."""
