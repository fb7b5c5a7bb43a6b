"""Every change, by name."""

from collections.abc import Mapping

from reference_impl.changes import (
    blocks,
    early,
    ephemeral,
    expressions,
    functions,
    lifecycle,
    loading,
    opentofu,
)
from reference_impl.changes.model import Change

CHANGES: Mapping[str, Change] = {
    each.name: each
    for topic in (expressions, functions, loading, lifecycle, blocks, ephemeral, opentofu, early)
    for each in vars(topic).values()
    if isinstance(each, Change)
}
