"""Errors and warnings for people."""

import re

from harness.observation import Diagnostic
from harness.plans.secrets import Secrets
from harness.plans.sources import Member, Place, Sources
from harness.repository.blocks import descendants, literal

_WITHHELD = "The detail is withheld, since it could hold a sensitive value."
# Their details name only what is declared, or quote an `error_message`, which is withheld if it is sensitive.
_HARMLESS = re.compile(
    "Reference to undeclared .*|Unsupported (argument|block type)|Missing required argument|Cycle"
    "|No value for required variable|Call to unknown function|Output refers to sensitive values"
    "|Invalid (for_each|count) argument|Instance cannot be destroyed|Invalid value for variable"
    "|.*(condition|assertion) failed|.*[Dd]eprecated.*|Value for undeclared variable"
)


def place_of(diagnostic: Diagnostic, sources: Sources) -> Place | None:
    if diagnostic.file is None or diagnostic.line is None:
        return None
    return Place(sources.repository.shown(diagnostic.file), diagnostic.line)


def diagnostic_lines(diagnostic: Diagnostic, sources: Sources, secrets: Secrets) -> list[str]:
    place = place_of(diagnostic, sources)
    head = f"{f'{place}: ' if place else ''}{diagnostic.severity}: {secrets.scrubbed(diagnostic.summary)}"
    is_safe = _HARMLESS.fullmatch(diagnostic.summary) or not _may_hold_a_secret(diagnostic, sources)
    lines = (
        secrets.scrubbed(sources.repository.shown(diagnostic.detail)).splitlines() if is_safe else [_WITHHELD]
    )
    if advice := sources.repository.advice(diagnostic):
        lines += secrets.scrubbed(advice.text).splitlines()
    return [head, *(f"  {line}" for line in lines if line.strip())]


def are_our_limits(errors: list[Diagnostic], sources: Sources) -> bool:
    """Whether real Terraform, with real providers, might have none of these errors."""
    return bool(errors) and all(
        (advice := sources.repository.advice(each)) and advice.is_our_limit for each in errors
    )


def given_secrets(sources: Sources) -> list[str]:
    """A plan would tell these too, but a run that fails has none."""
    variables = sources.repository.variables
    typed = [
        *(each.removeprefix("-var=") for each in variables.args),
        *(f"{name.removeprefix('TF_VAR_')}={text}" for name, text in variables.env.items()),
    ]
    texts = []
    for block in sources.repository.tree.root.blocks("variable"):
        name = "".join(block.labels)
        if sources.may_be_secret(Member((), ("variable", name), "default"), ()):
            texts += [each.removeprefix(f"{name}=") for each in typed if each.startswith(f"{name}=")]
            written = (part for each in sources.assignments(name) for part in descendants(each.expression))
            texts += filter(None, map(literal, written))
    return texts


def _may_hold_a_secret(diagnostic: Diagnostic, sources: Sources) -> bool:
    """A detail may quote what was computed from a secret, which no search for the secret would find."""
    if diagnostic.file is None or diagnostic.line is None:
        return False
    for member, arguments in sources.members_at(diagnostic.file, (diagnostic.line, diagnostic.column or 1)):
        if sources.may_be_secret(member, arguments):
            return True
        if any(
            sources.may_be_secret(each, sources.arguments(each))
            for each in sources.upstream(member, arguments)
        ):
            return True
    return False
