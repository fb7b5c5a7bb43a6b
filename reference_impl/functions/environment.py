"""The world outside the configuration, as functions see it. Nothing here touches the host."""

import posixpath
from dataclasses import dataclass, field

from reference_impl import limits
from reference_impl.expressions.scope import Functions


def cleaned(path: str) -> str:
    """The shortest spelling of a path. Unlike POSIX, Terraform gives a leading // no meaning."""
    return posixpath.normpath(path).replace("//", "/")


@dataclass(slots=True)
class Environment:
    files: dict[str, bytes] = field(default_factory=dict)
    """By normalised path from the root module's folder. Providers write here too."""
    pure_only: bool = False
    """True while validating and planning, when `timestamp`, `uuid` and `bcrypt` are unknown."""
    plan_time: str | None = None
    """What `plantimestamp` gives. It is unknown while validating."""
    caller: Functions | None = None
    """The functions of the module that makes the call, which its templates share."""
    cwd: str = "/work"
    home: str = "/home/terraform"

    def absolute(self, path: str) -> str:
        return cleaned(posixpath.join(self.cwd, path))

    def tree_path(self, path: str) -> str:
        """The key in `files` of a path as a configuration writes it."""
        return posixpath.relpath(self.absolute(path), self.cwd)

    def read(self, path: str) -> bytes | None:
        return self.files.get(self.tree_path(path))

    def folders(self) -> dict[str, set[str]]:
        """The names in each folder, by its absolute path."""
        limits.spend(len(self.files))
        listing: dict[str, set[str]] = {"/": set(), self.home: set(), self.cwd: set()}
        for path in (self.home, self.cwd, *map(self.absolute, self.files)):
            while path != "/":
                path, name = posixpath.split(path)
                listing.setdefault(path, set()).add(name)
        return listing
