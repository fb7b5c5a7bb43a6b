"""Version constraints, as modules and providers are pinned by them."""

import re

from reference_impl.config.reader import Reader
from reference_impl.config.versions import parse_constraint
from reference_impl.diagnostics import Range, Source
from reference_impl.releases import DEFAULT_RELEASE


def release_of(version: str) -> tuple[int, ...]:
    return tuple(map(int, re.findall(r"[0-9]{1,18}", re.split("[-+]", version)[0])))


def allows(constraint: str, version: str) -> bool:
    """What cannot be judged here is allowed: a malformed constraint, or a prerelease."""
    nowhere = Range(Source("", ""), 0, 0)
    parsed = parse_constraint(Reader(DEFAULT_RELEASE), constraint, nowhere, nowhere)
    if parsed is None or "-" in version:
        return True
    return all(bound.allows(release_of(version), fixed_by_tilde=0) for bound in parsed.bounds)
