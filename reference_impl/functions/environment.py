"""The world outside the configuration, as functions see it. Nothing here touches the host."""

import posixpath
from collections.abc import Mapping
from dataclasses import dataclass, field

from reference_impl import limits
from reference_impl.chance import TRUE_CHANCE, Chance
from reference_impl.expressions.observer import ExpressionObserver
from reference_impl.expressions.scope import Functions
from reference_impl.functions.indexes import Indexes
from reference_impl.given import file_contents
from reference_impl.releases import DEFAULT_RELEASE, Release
from reference_impl.values.value import Value

_TOP = "/work"


def cleaned(path: str) -> str:
    """The shortest spelling of a path. Unlike POSIX, Terraform gives a leading // no meaning."""
    return posixpath.normpath(path).replace("//", "/")


def from_root(files: Mapping[str, str], root: str) -> Mapping[str, str]:
    """The same files by their paths from one of their folders, which may start with `..`."""
    if root == ".":
        return dict(files)
    return {posixpath.relpath(f"/{path}", f"/{root}"): text for path, text in files.items()}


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
    observer: ExpressionObserver | None = None
    """It watches the templates that functions render."""
    open_templates: list[tuple[str, Value]] = field(default_factory=list)
    """Those that are being rendered, one inside another, each with its variables."""
    indexes: Indexes = field(default_factory=Indexes)
    cwd: str = _TOP
    home: str = "/home/terraform"
    release: Release = DEFAULT_RELEASE
    chance: Chance = TRUE_CHANCE

    @classmethod
    def for_run(
        cls, files: Mapping[str, str], root: str, release: Release = DEFAULT_RELEASE
    ) -> "Environment":
        """As validation sees it. The paths start at `root`, which is a folder within /work."""
        return cls(file_contents(files), pure_only=True, cwd=cleaned(f"{_TOP}/{root}"), release=release)

    def absolute(self, path: str) -> str:
        return cleaned(posixpath.join(self.cwd, path))

    def tree_path(self, path: str) -> str:
        """The key in `files` of a path as a configuration writes it."""
        absolute, inside = self.absolute(path), f"{self.cwd}/"
        if absolute.startswith(inside):
            return absolute.removeprefix(inside)
        return posixpath.relpath(absolute, self.cwd)

    def is_in_tree(self, path: str) -> bool:
        """Whether it lies at or below the top of the given files, which may be above the root module."""
        return f"{self.absolute(path)}/".startswith(f"{_TOP}/")

    def read(self, path: str) -> bytes | None:
        return self.files.get(self.tree_path(path))

    def folders(self) -> dict[str, set[str]]:
        """The names in each folder, by its absolute path."""
        limits.spend(len(self.files))
        listing: dict[str, set[str]] = {"/": set(), self.home: set(), self.cwd: set()}
        for path in (self.home, self.cwd, *map(self.absolute, self.files)):
            while path:
                path, _, name = path.rpartition("/")
                if name:
                    listing.setdefault(path or "/", set()).add(name)
        return listing
