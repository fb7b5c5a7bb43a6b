"""The files that a configuration reads with `file`, `templatefile`, `fileset` and their like.

A path that is computed becomes a pattern, and each file that it could match is taken on a guess. Such files
are sought in the root module's folder, and wherever a string of the configuration or its variables points.
"""

import os
import posixpath
import re
from collections.abc import Iterator, Mapping
from fnmatch import fnmatchcase
from functools import cached_property
from glob import escape

from harness.repository import disk
from harness.repository.blocks import is_configuration
from harness.repository.modules import ModuleTree
from harness.repository.refusals import Refusal
from harness.wording import counted

MOST_GUESSED_BYTES = 4 * 1024**2

_READER = re.compile(
    r"""(?: \b(?P<function>(?:template)?file(?:base64|md5|sha\d+|exists|set)*|direxists) \s*\(
        | \b(?:data\W+local_(?:sensitive_)?file\b[^}]*?\bfilename
              |resource\W+local_(?:sensitive_)?file\b[^}]*?\bsource)
          "?\s*[=:] )
    \s* (?: pathexpand\(\s* | abspath\(\s* )?
    (?: \\?"(?P<quoted>(?:\$\{[^{}]*\}|[^"\\\n])*)\\?" | (?P<bare>path\.\w+) )?
    (?: \s*\)?\s*,\s*\\?"(?P<pattern>[^"\\\n]*)\\?" )?""",
    re.VERBOSE,
)
_STRING = re.compile(
    r"""(?P<source>\bsource"?\s*[=:]\s*)?"(?P<quoted>(?:\$\{[^{}\n]*\}|[^"\\\n])*)\\?"
      | (?P<bare>\bpath\.(?:module|root|cwd)\b)""",
    re.VERBOSE,
)
_VARIES = re.compile(r"[$%]?\{[^{}]*\}+|\[.*\]|[*?]+/?|%[sdv]")
_GLOB = re.compile(r"\$?[*?\[{](.*[*?\]}])?(?:(?<=\*\*)/)?")
_COMMENT = re.compile(r"^[ \t]*(#|//).*", re.MULTILINE)
_VARIABLE_FILES = (".tfvars", ".tfvars.json")
_MOST_NAMED = 20


class DataFiles:
    """Raises Refusal."""

    def __init__(self, tree: ModuleTree, variable_texts: list[str], taken: Mapping[str, str]) -> None:
        self.files: dict[str, str] = {}
        self.guessed: list[str] = []
        self._passed_over: list[str] = []
        self._tree, self._taken = tree, taken
        self._patterns: set[str] = set()
        self._mentions: set[str] = set()
        self._judged: set[str] = set(taken)
        self._listings: dict[str, list[str]] = {}
        self._guessed_bytes = 0
        for text in variable_texts:
            self._mentions.update(_mentions(text, "."), re.findall(r'"(/[^"\\\n\0*]+)"', text))
        fresh = [
            (_COMMENT.sub("", file.range.source.text), module.directory)
            for module in tree.modules.values()
            for file in module.files.values()
        ]
        self._all_text = "\n".join([*variable_texts, *(text for text, _ in fresh)])
        # A template may read files in its turn, and a YAML or JSON file may hold their paths.
        while fresh:
            for text, folder in fresh:
                self._patterns.update(_patterns(text, folder))
                self._mentions.update(_mentions(text, folder))
            found = [path for path in self._matches() if self._take(path)]
            has_templates = "templatefile" in self._all_text
            fresh = [
                (self.files[path], ".")
                for path in found
                if has_templates and "${" in self.files[path] and not is_configuration(path)
                if path not in self.guessed or path.endswith(("tpl", ".tmpl"))
            ]

    def notices(self) -> list[str]:
        notices = [
            f"`{pattern}` is not read: a plan here sees no absolute path and no home folder."
            for pattern in sorted(self._patterns | self._mentions)
            if _is_absolute(pattern) and (pattern in self._patterns or self._is_read_by_variable(pattern))
        ]
        if self._passed_over:
            notices.append(
                "A computed path may read these, but they are left out, as they cannot be read or pass the "
                f"limit of {MOST_GUESSED_BYTES >> 20} MiB on guesses: {listed(self._passed_over)}."
            )
        return notices

    def left_out(self) -> list[str]:
        """The files in the root module's folder that nothing reads."""
        try:
            listing = self._under(".")
        except Refusal:
            return []
        return [path for path in listing if path not in self.files and path not in self._taken]

    def _is_read_by_variable(self, mention: str) -> bool:
        is_computed = any(pattern.startswith("*") for pattern in self._patterns)
        return is_computed and mention.strip("/") != "" and os.path.lexists(os.path.expanduser(mention))

    def _matches(self) -> Iterator[str]:
        """Those that are named come first, and then the likelier guesses."""
        relative = sorted(each for each in self._patterns if not _is_absolute(each))
        yield from (self._tree.from_root(_unescaped(each)) for each in relative if "*" not in each)
        candidates = {path for pattern in relative if "*" in pattern for path in self._guesses(pattern)}
        for path in sorted(candidates, key=lambda path: (not self._is_named(path), self._size(path), path)):
            if path not in self._judged:
                self.guessed.append(path)
                yield path

    def _guesses(self, pattern: str) -> Iterator[str]:
        places = [pattern, *sorted(self._mentions)] if pattern.startswith("*") else [pattern]
        folder = posixpath.dirname(pattern.partition("*")[0])
        is_blind = not folder or folder in self._tree.modules
        for path in (path for place in places if not _is_absolute(place) for path in self._pool(place)):
            is_match = fnmatchcase(path, pattern) or fnmatchcase(f"./{path}", pattern)
            is_match &= not (is_blind and is_configuration(path) and not is_configuration(pattern))
            if is_match and (not is_blind or self._is_named(path) or not self._is_private(path)):
                yield self._tree.from_root(path)

    def _pool(self, place: str) -> list[str]:
        """The files that a pattern matches, and all that lie in a folder that it matches."""
        if "*" not in place:
            path = _unescaped(place)
            return [path] if os.path.isfile(self._tree.on_disk(path)) else self._under(path)
        folder = _unescaped(posixpath.dirname(place.partition("*")[0])) or "."
        listing = self._under(folder)
        return (
            listing
            if place[0] == "*"
            else [each for each in listing if fnmatchcase(each, place) or fnmatchcase(each, f"{place}/*")]
        )

    def _under(self, folder: str) -> list[str]:
        if folder not in self._listings:
            place = self._tree.on_disk(folder)
            paths = disk.files_under(place) if os.path.isdir(place) else ()
            self._listings[folder] = [posixpath.normpath(f"{folder}/{path}") for path in paths]
        return self._listings[folder]

    def _is_named(self, path: str) -> bool:
        return posixpath.basename(path) in self._words

    @cached_property
    def _words(self) -> set[str]:
        """What stands in a string as the name of a file or folder."""
        return set(re.findall(r'(?<=["/}])[^"/\\\n]+(?=\\?"|/)', self._all_text))

    def _is_private(self, path: str) -> bool:
        """Hidden files such as `.env`, files of variables, and what lies behind a link that nothing names."""
        parts = re.sub(r"^(\.\./)*(\.terraform/modules/)?", "", path).split("/")
        file = self._tree.on_disk(path)
        ways = [file, *file.parents][: len(parts)]
        is_behind_link = any(
            way.is_symlink()
            and not way.resolve().is_relative_to(self._tree.real_folder)
            and way.name not in self._words
            for way in ways
        )
        return is_behind_link or any(part.startswith(".") for part in parts) or path.endswith(_VARIABLE_FILES)

    def _size(self, path: str) -> int:
        return os.path.getsize(self._tree.on_disk(path))

    def _take(self, path: str) -> bool:
        file, is_guess = self._tree.on_disk(path), self.guessed[-1:] == [path]
        if path in self._judged or not os.path.isfile(file):
            return False
        self._judged.add(path)
        if is_guess and not (self._is_named(path) and self._size(path) <= disk.MOST_BYTES):
            self._guessed_bytes += self._size(path)
            if self._guessed_bytes > MOST_GUESSED_BYTES or not os.access(file, os.R_OK):
                self._passed_over.append(self.guessed.pop())
                return False
        self.files[path] = disk.read_text(file, self._tree.shown(path))
        if sum(map(len, self.files.values())) > disk.MOST_BYTES:
            shown = self._tree.shown(path)
            raise Refusal(
                f"with `{shown}`, the files that are read are over the limit of {disk.MOST_BYTES >> 20} MiB."
            )
        return True


def listed(names: list[str]) -> str:
    more = len(names) - _MOST_NAMED
    return ", ".join(names[:_MOST_NAMED]) + (f" and {counted(more, 'other')}" if more > 0 else "")


def _is_absolute(pattern: str) -> bool:
    return pattern.startswith(("/", "~"))


def _unescaped(pattern: str) -> str:
    return re.sub(r"\[(.)\]", r"\1", pattern)


def _pattern(path: str, module: str) -> str:
    """With `*` for whatever is computed."""
    path = re.sub(r"\$\{\s*path\.(\w+)\s*\}", lambda name: module if name[1] == "module" else ".", path)
    pattern = re.sub(r"\*+", "*", "*".join(map(escape, _VARIES.split(path))))
    # What is computed may be several folders deep, so a step up from it cannot be taken.
    return posixpath.normpath(re.sub(r"^.*\*[^/]*/\.\.(/\.\.)*", "*", pattern))


def _patterns(text: str, module: str) -> Iterator[str]:
    for found in _READER.finditer(text):
        path = f"${{{found['bare']}}}" if found["bare"] else found["quoted"] or "*"
        if found["function"] in ("fileset", "direxists"):
            path += "/" + _GLOB.sub("*", found["pattern"] or "*")
        yield _pattern(path, module)


def _mentions(text: str, module: str) -> Iterator[str]:
    """Each string that could be a path which leaves the root module's folder, or begins with a module's."""
    for found in _STRING.finditer(_READER.sub("", text)):
        path = f"${{{found['bare']}}}" if found["bare"] else found["quoted"]
        # What comes before a step up is most often `path.module`, by way of a local or of `format`.
        path = re.sub(r"^(%s|\$\{(?!\s*path\.)[^{}]*\})/(?=\.\./)", "", path)
        is_path = re.match(r"\.\./|~/|\$\{\s*path\.", path) and "\0" not in path
        if is_path and not (found["source"] and path.startswith("..")):
            yield _pattern(path, module)
            if path.startswith("../"):
                yield _pattern(f"{module}/{path}", module)
