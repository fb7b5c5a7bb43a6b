"""The summaries of errors about ephemeral values and blocks that OpenTofu words in its own way."""

from reference_impl.changes.ephemeral import OPENTOFU_EPHEMERAL_ERRORS
from reference_impl.releases import Release

_SUMMARIES = {
    "argument": ("Invalid use of ephemeral value", "Ephemeral value used in non-ephemeral context"),
    "variable": ("Ephemeral value not allowed", "Variable does not allow ephemeral value"),
    "output": ("Ephemeral value not allowed", "Output does not allow ephemeral value"),
    "root output": ("Ephemeral output not allowed", "Invalid output configuration"),
    "self-reference": ("Ephemeral resource instance has expired", "Self-referential block"),
    "type": ("Invalid ephemeral resource type", "Invalid ephemeral resource type name"),
    "duplicate": (
        'Duplicate ephemeral "{}" configuration',
        'Duplicate ephemeral resource "{}" configuration',
    ),
}


def ephemeral_summary(fault: str, release: Release) -> str:
    return _SUMMARIES[fault][release.has(OPENTOFU_EPHEMERAL_ERRORS)]
