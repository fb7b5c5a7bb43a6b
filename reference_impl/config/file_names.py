"""Which of a folder's files a release reads."""

import re
from collections.abc import Collection

from reference_impl.changes.opentofu import TOFU_FILES
from reference_impl.releases import Release

_TOFU_ENDING = re.compile(r"\.tofu(?=(?:\.json)?\Z)")


def terraform_names(names: Collection[str], release: Release) -> dict[str, str]:
    """Each name that is not hidden by a namesake, with the name that Terraform would give such a file."""
    own = {name: _TOFU_ENDING.sub(".tf", name) for name in names if _TOFU_ENDING.search(name)}
    if own and not release.has(TOFU_FILES):
        own = {}
    hidden = set(own.values())
    return {name: own.get(name, name) for name in names if name not in hidden}
