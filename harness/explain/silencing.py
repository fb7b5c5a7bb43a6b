"""The comment that silences a finding: `# tfconform:ignore`, with the kinds that it means or with none."""

import posixpath
import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import cache
from operator import itemgetter

from harness.explain.findings import KINDS
from harness.explain.language import ModuleTree, Range, Source, tokens, tokens_of
from harness.explain.sightings import Sighting
from harness.explain.trace import Trace

MARKER = "tfconform:ignore"
_COMMENT = re.compile(rf"{MARKER}(?![\w-])(?P<kinds>(?:[ \t,:=]+[\w-]+)*)")
_TEXT = (tokens.QUOTED_TEXT, tokens.RAW_TEXT)
_ONLY_A_COMMENT = re.compile(
    r'[\ufeff\s]*(?:\{?#|//|(?:/\*|\* |\*(?=/))(?!.*\*/\s*\S)|"//"\s*:\s*"[^"]*",?\s*$)'
)
_KEY = re.compile(r'\[(?:"(?:\\.|[^"\\])*"|\d+)\]')


class Silencer:
    def __init__(self, trace: Trace) -> None:
        self._trace = trace
        self._comments_in = cache(self._comments)

    def silences(self, group: Sequence[Sighting]) -> bool:
        """At the finding itself, or at a call of its module, whose code may be someone else's."""
        kind, at = group[0].kind, group[0].at
        if self._is_marked(at, kind):
            return True
        folder = posixpath.dirname(posixpath.normpath(at.filename)) or "."
        trees = self._modules(group, folder)
        return bool(trees) and all(
            any(self._is_marked(call, kind) for call in _calls_down_to(tree, folder)) for tree in trees
        )

    def _modules(self, group: Sequence[Sighting], folder: str) -> list[ModuleTree]:
        """Those in which it happens. Validation evaluates a constant once, for every call of its module."""
        trees = list(self._trace.root.walk()) if self._trace.root else []
        paths = {_module_path(each.visit.address) for each in group if each.visit}
        of_visits = [tree for tree in trees if tree.path in paths]
        if any(each.visit and each.visit.phase != "validate" for each in group):
            return of_visits
        return [tree for tree in trees if tree.module.directory == folder] or of_visits

    def _is_marked(self, at: Range, kind: str) -> bool:
        comments = self._comments_in(at.filename.removeprefix("./"))
        if not comments:
            return False
        lines = (at.position[0], *_heredocs_around(at))
        return any(not kinds or kind in kinds for line in lines for kinds in comments.get(line, ()))

    def _comments(self, file: str) -> dict[int, list[list[str]]]:
        """For each line that is spoken of, the kinds that each comment names."""
        source = Source(file, self._trace.files.get(file, ""))
        lines, comments = source.text.split("\n"), dict[int, list[list[str]]]()
        for found in _COMMENT.finditer(source.text):
            if _is_native(source) and _is_in_string(source, found.start()):
                continue
            line = source.position(found.start())[0]
            # Comments on lines of their own speak of the next line that has code.
            while line < len(lines) and _ONLY_A_COMMENT.match(lines[line - 1]):
                comments.setdefault(line, []).append(_kinds(found["kinds"]))
                line += 1
            comments.setdefault(line, []).append(_kinds(found["kinds"]))
        return comments


def _calls_down_to(tree: ModuleTree, folder: str) -> Iterator[Range]:
    """Less those in the finding's own folder, where it is in a call's arguments and has its own line."""
    while tree.call and tree.parent:
        if tree.parent.module.directory != folder:
            yield tree.call.range
        tree = tree.parent


def _kinds(text: str) -> list[str]:
    """Any other words are the reason."""
    return [word for word in re.findall(r"[\w-]+", text) if word in KINDS]


def _module_path(address: str) -> tuple[str, ...]:
    names, path = _KEY.sub("", address).split("."), []
    while len(names) > 2 and names[0] == "module":
        path.append(names[1])
        names = names[2:]
    return tuple(path)


def _is_native(source: Source) -> bool:
    return source.filename.endswith((".tf", ".tfvars"))


def _is_in_string(source: Source, offset: int) -> bool:
    scanned = tokens_of(source)
    kind, start, end = scanned[bisect_right(scanned, offset, key=itemgetter(1)) - 1]
    return kind in _TEXT and start <= offset < end


def _heredocs_around(at: Range) -> list[int]:
    """The lines that open them, since no comment can stand inside one."""
    opened = []
    for kind, start, _ in tokens_of(at.source) if _is_native(at.source) else ():
        if start >= at.start:
            break
        if kind == tokens.OPEN_HEREDOC:
            opened.append(start)
        elif kind == tokens.CLOSE_HEREDOC:
            opened.pop()
    return [at.source.position(start)[0] for start in opened]
