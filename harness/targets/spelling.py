"""From how a target is written on the command line to the target."""

from harness.targets.base import Settings, Target
from harness.wording import suggest

DEFAULT_SUBJECT = "reference"
NO_ORACLE = "none"
_REAL = ("terraform@", "opentofu@", "binary:", "image:")
_FORMS = (
    DEFAULT_SUBJECT,
    NO_ORACLE,
    "reference:RELEASE",
    "terraform@VERSION",
    "opentofu@VERSION",
    "binary:PATH",
    "image:NAME",
    "command:CMD",
)


def is_real(spelling: str) -> bool:
    return spelling.startswith(_REAL)


def open_target(spelling: str, settings: Settings) -> Target:
    """Starts nothing. Raises ValueError, with a message for the user."""
    kind, colon, release = spelling.partition(":")
    if kind == "reference":
        from harness.targets.reference import ReferenceTarget

        if colon:
            return ReferenceTarget.playing(release, settings.timeout_seconds)
        return ReferenceTarget(settings.timeout_seconds)
    if spelling.startswith("command:"):
        from harness.targets.command import CommandTarget

        return CommandTarget(spelling, settings)
    if is_real(spelling):
        from harness.targets.terraform import open_real

        return open_real(spelling, settings)
    if spelling == NO_ORACLE:
        raise ValueError(f"`{NO_ORACLE}` runs nothing, so it can only be an oracle.")
    raise ValueError(f"unknown target `{spelling}`. {_hint(spelling)}")


def _hint(spelling: str) -> str:
    """Keeps what follows `@` or `:`, so that the suggestion can be pasted."""
    for mark in "@:":
        if mark in spelling:
            rest = spelling.partition(mark)[2]
            return suggest(spelling, [f"{prefix}{rest}" for prefix in (*_REAL, "command:", "reference:")])
    return suggest(spelling, _FORMS)
