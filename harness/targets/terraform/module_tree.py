"""The modules that a configuration calls, and how to have `init` take the remote ones as installed."""

import json
import operator
import posixpath
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from harness.targets.terraform.outline import Block, Token, outline_of, tokens_of

MANIFEST = ".terraform/modules/modules.json"

CONFIGURATION_SUFFIXES = (".tf", ".tf.json", ".tofu", ".tofu.json")
_TEST_FILE = re.compile(r"(tests/)?[^/]*(?=\.(tf|tofu)test\.(hcl|json)\Z)")
_OVERRIDE_FILE = re.compile(r"(^|[/_])override\.(tf|tofu)(\.json)?\Z")
REMOTE_SOURCE = re.compile(
    r"""\w+:: | [a-z][\w+.-]*:// | [\w.-]+@[\w.-]+: | / | (github\.com|bitbucket\.org)/
    | [\w.-]*(amazonaws|googleapis)\.com/ | (\w[\w.:-]*/)?\w[\w-]*/\w[\w-]*/[a-z0-9]+(//|$)""",
    re.VERBOSE,
)
LOCAL_PREFIXES = ("./", "../", ".\\", "..\\")
_PLACEHOLDER = re.compile(r'\$\{[^{}"\n]*\}|%[sv]')
_DEFAULT_HOST = re.compile(r"\Aregistry\.(terraform\.io|opentofu\.org)/", re.IGNORECASE)
_GIT_SPELLING = re.compile(r"\A(git::)?(https://|ssh://)?|\.git(?=//|\?|\Z)")
_BOUND = re.compile(r"\s*(|=|!=|<=?|>=?|~>)\s*v?(\d{1,18}(?:\.\d{1,18})*)(-[^+\s]+)?(\+\S+)?\s*", re.ASCII)
_COMPARISONS = {"!=": operator.ne, "<": operator.lt, "<=": operator.le, ">": operator.gt}
_COMPARISONS |= {">=": operator.ge, "~>": operator.ge, "=": operator.eq, "": operator.eq}


@dataclass(slots=True)
class ModuleTree:
    modules: dict[str, Block] = field(default_factory=dict)
    """By folder: the root and all that it may call."""
    tested: dict[str, Block] = field(default_factory=dict)
    """Those that only test files call. They are loaded, and never planned."""
    refusals: list[str] = field(default_factory=list)
    manifest: str | None = None
    """For a tree with remote modules: the list of them, spelled so that every release finds them fit."""
    computed: bool = False
    """The way to a remote module has a computed source or version, so only Terraform can tell if it fits."""


def is_loaded(path: str) -> bool:
    """Whether a file of this name may bear on which blocks Terraform loads."""
    return path.endswith((*CONFIGURATION_SUFFIXES, "test.hcl", "test.json", MANIFEST))


def module_tree(files: Mapping[str, str], root: str, env: Mapping[str, str]) -> ModuleTree:
    return _Walk(files, root, env).tree()


class _Walk:
    def __init__(self, files: Mapping[str, str], root: str, env: Mapping[str, str]) -> None:
        self._files = {posixpath.normpath(path): text for path, text in files.items()}
        self._root = posixpath.normpath(root)
        self._env = env
        self._folders: dict[str, list[str]] = {}
        for path in sorted(self._files):
            if path.endswith(CONFIGURATION_SUFFIXES) and not posixpath.basename(path).startswith("."):
                self._folders.setdefault(posixpath.dirname(path) or ".", []).append(path)
        self._listed = _entries(self._files.get(within(self._root, MANIFEST), ""))
        self._written = {"": {"Key": "", "Source": "", "Dir": "."}}
        self._calls: dict[str, list[Block]] = {}
        self._outlines: dict[str, Block] = {}
        self._has_remote = False
        self._tree = ModuleTree()

    def tree(self) -> ModuleTree:
        tree = self._tree
        if self._root in self._folders:
            tree.modules = self._descend([("", self._root)])
        starts = [each for key, call in self._test_calls() for each in self._follow(key, self._root, call)]
        tree.tested = self._descend(starts)
        tree.computed &= self._has_remote
        if self._has_remote:
            tree.manifest = json.dumps({"Modules": list(self._written.values())})
        return tree

    def _descend(self, starts: list[tuple[str | None, str]]) -> dict[str, Block]:
        """A key is None below all that the manifest lists, so that a folder is visited but once there."""
        pending, seen = list(starts), set(starts)
        for key, folder in pending:
            self._read(folder)
            for call in self._calls[folder]:
                inner = None if key is None else f"{key}.{''.join(call.labels)}".removeprefix(".")
                reached = [each for each in self._follow(inner, folder, call) if each not in seen]
                pending += reached
                seen.update(reached)
        return {folder: self._outlines[folder] for _, folder in pending}

    def _read(self, folder: str) -> None:
        if folder in self._outlines:
            return
        module = self._outlines[folder] = Block()
        calls = self._calls[folder] = []
        for path in sorted(self._folders[folder], key=lambda each: bool(_OVERRIDE_FILE.search(each))):
            file = outline_of(path, self._files[path])
            module.blocks += file.blocks
            # Terraform reads JSON that is nested too deeply for Python.
            if path.endswith(".json") and not file.regular and '"provisioner"' in self._files[path]:
                self._tree.refusals.append(f"{path} may have a provisioner, and cannot be read to make sure")
            for call in file.children("module"):
                bases = [each for each in calls if each.labels == call.labels and _OVERRIDE_FILE.search(path)]
                merged = [Block("module", call.labels, each.arguments | call.arguments) for each in bases]
                # Only one product reads a .tofu file, so both outcomes count.
                calls[:] = [each for each in calls if each not in bases or ".tofu" in path]
                calls += merged or [call]

    def _test_calls(self) -> Iterator[tuple[str, Block]]:
        for path, text in self._files.items():
            if found := _TEST_FILE.match(_relative(path, self._root)):
                for run in outline_of(path, text).children("run"):
                    key = ".".join(["test", found[0].replace("/", "."), *run.labels])
                    yield from ((key, call) for call in run.children("module"))

    def _follow(self, key: str | None, folder: str, call: Block) -> list[tuple[str | None, str]]:
        """Where a call may lead."""
        if "source" not in call.arguments or key == "":
            return []
        if key is not None and not any(f"{each}.".startswith(f"{key}.") for each in self._listed):
            key = None
        entry = self._listed.get(key, {}) if key else {}
        source = literal(call.arguments["source"])
        if REMOTE_SOURCE.match(entry.get("Source", "") if source is None else source):
            return self._installed(key, source, call, entry)
        if source is None:
            self._tree.refusals += map(_not_installed, self._remote_candidates(call.arguments["source"]))
            self._tree.computed |= key is not None
            self._written |= {key: entry} if key and entry else {}
            return [(key, each) for each in self._folders]
        reached = [within(folder, source.replace("\\\\", "/").replace("\\", "/"))]
        if key:
            self._written[key] = {"Key": key, "Source": source, "Dir": _relative(reached[0], self._root)}
            # With no remote module the manifest stays as given, and Terraform believes it.
            reached += [within(self._root, entry["Dir"])] if "Dir" in entry else []
        return [(key, each) for each in reached if each in self._folders]

    def _installed(
        self, key: str | None, source: str | None, call: Block, entry: dict[str, str]
    ) -> list[tuple[str | None, str]]:
        listed = _DEFAULT_HOST.sub("", entry.get("Source", ""))
        folder = within(self._root, entry.get("Dir", ""))
        constraint = literal(call.arguments.get("version", []))
        misfit = None
        if not key or "Dir" not in entry:
            misfit = "does not list it"
        elif source is not None and _plain_source(source) != _plain_source(listed):
            misfit = f"lists it with the source {entry.get('Source')!r}"
        elif constraint and not _allows(constraint, entry.get("Version")):
            misfit = f"lists it with the version {entry.get('Version')!r}, not {constraint!r}"
        elif folder not in self._folders:
            misfit = f"puts it in {entry['Dir']!r}, where the case has no configuration"
        if misfit or not key:
            self._tree.refusals.append(_not_installed(source or listed, misfit))
            return []
        # Terraform reads `Source` as it reads a call, so the call's own words fit on each product.
        written = {**entry, "Source": source or listed}
        self._has_remote = True
        self._tree.computed |= source is None or ("version" in call.arguments and constraint is None)
        self._tree.computed |= self._written.setdefault(key, written) != written
        return [(key, folder)]

    def _remote_candidates(self, source: list[Token]) -> list[str]:
        candidates = [token.text for token in source if token.kind == "string"]
        if not any(each.startswith(LOCAL_PREFIXES) for each in candidates):
            # Recent releases compute a source from variables and locals, so any string might be it.
            texts = (_PLACEHOLDER.sub(_filler, text) for text in self._files.values())
            strings = (token.text for text in texts for token in tokens_of(text) if token.kind == "string")
            candidates += [each for each in [*strings, *self._env.values()] if not each.startswith("/")]
        return [each for each in candidates if REMOTE_SOURCE.match(each)]


def _filler(placeholder: re.Match[str]) -> str:
    return "." if "path." in placeholder[0] else "x"


def _not_installed(source: str, misfit: str | None = None) -> str:
    return (
        f"it calls the remote module {source!r}, and {MANIFEST} {misfit or 'does not list it'}. "
        "Nothing is downloaded: put what `terraform init` leaves in .terraform/modules among the files"
    )


def _entries(manifest: str) -> dict[str, dict[str, str]]:
    try:
        entries = json.loads(manifest.removeprefix("\ufeff"))["Modules"]
        return {
            entry["Key"]: {name: text for name, text in entry.items() if isinstance(text, str) and text}
            for entry in entries
            if isinstance(entry["Key"], str)
        }
    except (ValueError, LookupError, TypeError, RecursionError):
        return {}


def _plain_source(source: str) -> str:
    """Less what `init` adds when it records a source: the registry's host, or a git shorthand spelled out."""
    address, mark, query = _DEFAULT_HOST.sub("", source).partition("?")
    address = re.sub(r"\A(git@[\w.-]+):", r"\1/", _GIT_SPELLING.sub("", address))
    return posixpath.normpath(address) + mark + query


def _allows(constraint: str, version: str | None) -> bool:
    """A malformed constraint is for Terraform to report. A prerelease fits only where it is named."""
    bounds = [_BOUND.fullmatch(each) for each in constraint.split(",")]
    if not all(bounds):
        return True
    installed = _BOUND.fullmatch(version or "")
    if installed is None or installed[1]:
        return False
    return all(_within_bound(installed, bound) for bound in bounds if bound)


def _within_bound(installed: re.Match[str], bound: re.Match[str]) -> bool:
    have, want = ([int(part) for part in each[2].split(".")] for each in (installed, bound))
    fixed = len(want) - 1 if bound[1] == "~>" else 0
    length = max(len(have), len(want))
    have, want = ([*each, *[0] * (length - len(each))] for each in (have, want))
    if installed[3] or (bound[3] and bound[1] == "~>"):
        return bound[1] in ("", "=", ">=", "<=", "~>") and (have, installed[3]) == (want, bound[3])
    return have[:fixed] == want[:fixed] and bool(_COMPARISONS[bound[1]]((have, 1), (want, not bound[3])))


def within(folder: str, path: str) -> str:
    return posixpath.normpath(posixpath.join(folder, path))


def _relative(path: str, start: str) -> str:
    # Under a top of its own, so that the host's working folder has no part in it.
    return posixpath.relpath(posixpath.join("/top/case", path), posixpath.join("/top/case", start))


def literal(tokens: list[Token]) -> str | None:
    match tokens:
        case [Token("string", text)] if "${" not in text and "%{" not in text:
            return text
        case _:
            return None
