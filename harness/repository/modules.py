"""The root module and every module that it calls, from local folders and from `.terraform/modules`."""

import json
import os
import posixpath
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

import msgspec

from harness.repository import disk
from harness.repository.blocks import (
    RESOURCE_MODES,
    Argument,
    Block,
    is_configuration,
    is_override,
    literal,
    parse,
)
from harness.repository.refusals import NotAtHand, Refusal
from harness.repository.versions import allows
from reference_impl.diagnostics import Range

MANIFEST = ".terraform/modules/modules.json"

_LOCAL = ("./", "../", ".\\", "..\\")
_REGISTRY = re.compile(
    r"(?!github\.com/|bitbucket\.org/)([^/]*\.[^/]*/)?(?P<address>[-\w]+/[-\w]+/[0-9a-z]+(//.*)?)"
)
_OTHER_REMOTE = re.compile(r"^/|:|^(github\.com|bitbucket\.org)/|\.(amazonaws|googleapis)\.com/")
_MOST_CALLS = 20_000


class _Installed(msgspec.Struct, rename="pascal", omit_defaults=True):
    key: str
    source: str
    dir: str
    version: str = ""


class _Manifest(msgspec.Struct, rename="pascal"):
    modules: list[_Installed]


@dataclass(eq=False)
class Module:
    directory: str
    """From the root module's folder, as are the names of its files."""
    files: dict[str, Block]
    """Override files come last."""
    calls: dict[str, list["Module"]] = field(default_factory=dict)
    """By name. A call may lead to several folders: its source is computed, or is remote in several copies."""
    callers: list[tuple["Module", Block]] = field(default_factory=list)

    def blocks(self, *types: str) -> list[Block]:
        return [block for file in self.files.values() for block in file.children(*types)]

    @cached_property
    def resources(self) -> list[Block]:
        scoped = [data for check in self.blocks("check") for data in check.children("data")]
        return [block for block in self.blocks(*RESOURCE_MODES) + scoped if len(block.labels) == 2]

    def named(self, *header: str) -> list[Block]:
        """A block and its overrides."""
        return self._by_header.get(header, [])

    def argument(self, header: tuple[str, ...], name: str) -> Argument | None:
        """As it stands after the overrides."""
        return next(
            (each.arguments[name] for each in self.named(*header)[::-1] if name in each.arguments), None
        )

    @cached_property
    def _by_header(self) -> dict[tuple[str, ...], list[Block]]:
        found: dict[tuple[str, ...], list[Block]] = {}
        for block in self.blocks("locals", "variable", "output", "module") + self.resources:
            found.setdefault((block.type, *block.labels), []).append(block)
        return found


class ModuleTree:
    """Raises Refusal."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.real_folder = folder.resolve()
        self.modules: dict[str, Module] = {}
        self.height = 0
        """How many folders above the root's any path has climbed."""
        self.linked_sources: dict[Range, str] = {}
        """For each `source` that leads through a symbolic link, where it ends. Terraform goes by that."""
        self._used: dict[str, _Installed] = {}
        self._missing: list[str] = []
        self.root = self._module(".")
        if not self.root.files:
            raise Refusal(f"there is no .tf or .tf.json file in `{folder}` itself.")
        self._follow_calls()
        if self._missing:
            remedy = (
                f"Nothing is downloaded here: run `terraform get` in `{folder}`, as `terraform init` does."
            )
            raise NotAtHand("\n".join([*dict.fromkeys(self._missing), remedy]))

    def on_disk(self, path: str) -> Path:
        return Path(os.path.normpath(self.real_folder / path))

    def shown(self, path: str) -> str:
        return os.path.normpath(self.folder / path)

    def notices(self) -> list[str]:
        paths = {path for module in self.modules.values() for path in module.files}
        lone = sorted(
            path
            for path in paths
            if re.search(r"\.tofu(\.json)?$", path) and ".tf".join(path.rsplit(".tofu", 1)) not in paths
        )
        return [f"Only an `opentofu` target reads {', '.join(lone)}."] if lone else []

    def manifest(self) -> dict[str, str]:
        """The file that lists the installed modules, with only those that are called. None may be."""
        if all(each.source.startswith(_LOCAL) for each in self._used.values()):
            return {}
        entries = msgspec.to_builtins([_Installed("", "", "."), *self._used.values()])
        return {
            MANIFEST: '{"Modules": [\n' + ",\n".join(f"  {json.dumps(each)}" for each in entries) + "\n]}\n"
        }

    def _module(self, directory: str) -> Module:
        if directory not in self.modules:
            names = filter(is_configuration, disk.names_in(self.on_disk(directory), self.shown(directory)))
            paths = sorted((posixpath.normpath(f"{directory}/{name}") for name in names), key=is_override)
            files = {
                path: parse(path, disk.read_code(self.on_disk(path), self.shown(path)))
                for path in paths
                if not self.on_disk(path).is_dir()
            }
            self.modules[directory] = Module(directory, files)
        return self.modules[directory]

    def _follow_calls(self) -> None:
        pending: list[tuple[str, tuple[Module, ...], bool]] = [("", (self.root,), True)]
        for prefix, way, is_certain in pending:
            if len(pending) > _MOST_CALLS:
                raise Refusal(f"the configuration is over the limit of {_MOST_CALLS:,} module calls.")
            caller = way[-1]
            for name in dict.fromkeys(
                call.labels[0] for call in caller.blocks("module") if len(call.labels) == 1
            ):
                if (source := caller.argument(("module", name), "source")) is None:
                    continue
                is_literal = literal(source.expression) is not None
                for directory in self._directories(caller, name, prefix + name, source, is_certain):
                    called = self._module(directory)
                    if called not in caller.calls.setdefault(name, []):
                        caller.calls[name].append(called)
                        called.callers += [(caller, block) for block in caller.named("module", name)]
                    elif not is_certain:
                        continue
                    if called not in way:
                        pending.append((f"{prefix}{name}.", (*way, called), is_certain and is_literal))

    def _directories(
        self, caller: Module, name: str, key: str, source: Argument, is_certain: bool
    ) -> Iterator[str]:
        text = literal(source.expression)
        if text is None:
            yield from self._possible_directories(caller, key)
        elif text.startswith(_LOCAL):
            if directory := self._local_directory(caller, text, source.expression.range):
                linked = self.linked_sources.get(source.expression.range, text)
                self._used[key] = _Installed(key, linked, directory)
                yield directory
        elif _REGISTRY.fullmatch(text) or _OTHER_REMOTE.search(text):
            version = caller.argument(("module", name), "version")
            fault = self._fault_of_installed(key, text, literal(version and version.expression))
            if fault is None:
                self._used[key] = self._installed[key]
                yield self._installed[key].dir
            elif is_certain:
                place = f"{self.shown(source.range.filename)}:{source.range.position[0]}"
                self._missing.append(f'{place}: the module "{name}" ({text}) {fault}.')

    def _local_directory(self, caller: Module, text: str, at: Range) -> str | None:
        here = os.path.realpath(self.on_disk(caller.directory))
        written = os.path.normpath(os.path.join(here, text.replace("\\", "/")))
        if not os.path.isdir(real := os.path.realpath(written)):
            return None
        way = Path(os.path.relpath(real, here)).as_posix()
        if real != written:
            self.linked_sources[at] = f"{way}/" if way.startswith("..") else f"./{way}"
        directory = posixpath.normpath(
            f"{caller.directory}/{way if real != written else text}".replace("\\", "/")
        )
        return self.from_root(directory)

    def from_root(self, path: str) -> str:
        """The shortest way to a path, which may have left the root's folder and come back."""
        self.height = max(self.height, posixpath.normpath(path).split("/").count(".."))
        return Path(os.path.relpath(self.on_disk(path), self.real_folder)).as_posix()

    def _possible_directories(self, caller: Module, key: str) -> list[str]:
        """A computed source may be what `init` found, a folder that a string names, or any below the root."""
        found = [
            posixpath.dirname(path) for path in disk.files_under(self.real_folder) if is_configuration(path)
        ]
        if key in self._installed and self.on_disk(self._installed[key].dir).is_dir():
            self._used[key] = self._installed[key]
            found.append(self._installed[key].dir)
        texts = [file.range.source.text for module in (caller, self.root) for file in module.files.values()]
        for way, is_partial in re.findall(r'"(\.\./[^"$\n]*)(\$?)', "\n".join(texts)):
            base = posixpath.normpath(f"{caller.directory}/{posixpath.dirname(way) if is_partial else way}")
            if self.on_disk(base).is_dir():
                names = disk.names_in(self.on_disk(base), self.shown(base)) if is_partial else ["."]
                found += [self.from_root(f"{base}/{name}") for name in names]
        return sorted({each for each in found if each not in ("", ".") and self._has_configuration(each)})

    def _has_configuration(self, directory: str) -> bool:
        return any(is_configuration(file.name) for file in self.on_disk(directory).glob("*"))

    def _fault_of_installed(self, key: str, source: str, constraint: str | None) -> str | None:
        installed = self._installed.get(key)
        if installed is None or not self.on_disk(installed.dir).is_dir():
            return "is not on disk"
        if _identity(installed.source) != _identity(source):
            return f"is not on disk: what was installed under that name is {installed.source}"
        if constraint and installed.version and not allows(constraint, installed.version):
            return f'is on disk in version {installed.version}, which does not meet "{constraint}"'
        return None

    @cached_property
    def _installed(self) -> dict[str, _Installed]:
        if not self.on_disk(MANIFEST).exists():
            return {}
        text = disk.read_text(self.on_disk(MANIFEST), self.shown(MANIFEST))
        try:
            entries = msgspec.json.decode(text.encode(errors="replace"), type=_Manifest).modules
        except msgspec.DecodeError as error:
            remedy = "Delete it, and run `terraform get` again."
            raise NotAtHand(f"`{self.shown(MANIFEST)}` is damaged: {error}. {remedy}") from None
        for each in entries:
            each.dir = self.from_root(each.dir.replace("\\", "/"))
        return {each.key: each for each in entries}


def _identity(source: str) -> list[str]:
    """The words of a source address, less those that `init` adds when it spells one out."""
    if registry := _REGISTRY.fullmatch(source):
        source = registry["address"].lower()
    added = ("", ".", "git", "hg", "s3", "gcs", "file", "ssh", "https", "www.googleapis.com", "storage", "v1")
    words = re.split(r"[:/@?&]+", source.replace("%2F", "/"))
    return sorted(
        word.removesuffix(".git") for word in words if word not in added and ".amazonaws." not in word
    )
