"""The world outside the configuration, as functions see it. Nothing here touches the host."""

import posixpath
from dataclasses import dataclass, field


@dataclass(slots=True)
class Environment:
    files: dict[str, bytes] = field(default_factory=dict)
    """By normalised path from the root module's folder. Providers write here too."""
    pure_only: bool = False
    """True while validating and planning, when `timestamp`, `uuid` and `bcrypt` are unknown."""
    plan_time: str | None = None
    """What `plantimestamp` gives. It is unknown while validating."""
    cwd: str = "/work"
    home: str = "/home/terraform"

    def tree_path(self, path: str) -> str:
        """The key in `files` of a path as a configuration writes it."""
        return posixpath.relpath(posixpath.join(self.cwd, path), self.cwd)

    def read(self, path: str) -> bytes | None:
        return self.files.get(self.tree_path(path))
