"""`{%` where `%{` was meant. It is read from the text, since such a template often fails before it runs."""

import posixpath
import re
from collections.abc import Iterator
from functools import partial

from harness.explain.language import Range, Source, types
from harness.explain.secrecy import Secrecy
from harness.explain.showing import listed
from harness.explain.sightings import Account, Sighting
from harness.explain.trace import Trace, function_name

_DIRECTIVE = re.compile(r"\{%[-~+]?\s*(for|if|else|elif|endif|endfor)\b")
# Strings and heredocs come first, so that a # inside one does not start a comment.
_TEXT_OR_COMMENT = re.compile(
    r'"(?:\\.|[^"\\\n])*"|<<-?([\w-]+)\r?\n.*?^\s*\1\s*$|(?P<comment>(?:#|//)[^\n]*|/\*.*?\*/)',
    re.DOTALL | re.MULTILINE,
)
_MOST_LINES = 20
_NAMED_TEMPLATE = re.compile(r'\btemplatefile\(\s*"[^"\n]*?([^"/\n]+)"')


def brace_sightings(trace: Trace, secrecy: Secrecy) -> Iterator[Sighting]:
    """One for each file, at its first."""
    templates = _templates(trace)
    for path, text in trace.files.items():
        if "{%" not in text or secrecy.reveals(path):
            continue
        if path.endswith(".tf"):
            text = _TEXT_OR_COMMENT.sub(lambda it: " " * len(it[0]) if it["comment"] else it[0], text)
        elif not (path.endswith(".tf.json") or path in templates):
            continue
        source = Source(path, trace.files[path])
        if found := list(_DIRECTIVE.finditer(text)):
            lines = dict.fromkeys(str(source.position(each.start())[0]) for each in found)
            yield Sighting("directive", Range(source, *found[0].span()), partial(_account, list(lines)))


def _account(lines: list[str]) -> Account:
    others = [f"It is on lines {', '.join(listed(lines, _MOST_LINES))}."] if len(lines) > 1 else []
    remedy = "Write %{ for x in xs }…%{ endfor } or %{ if c }…%{ endif }."
    return "`{%` is plain text, not a directive. Was `%{` meant?", [remedy, *others]


def _templates(trace: Trace) -> set[str]:
    """Those that the run gave to templatefile, and those that the text names in case it stopped early."""
    given = [
        operation.parts[0].value
        for reading in trace.readings
        for operation in reading.operations
        if function_name(operation.node) == "templatefile" and operation.parts
    ]
    paths = {
        posixpath.normpath(each.raw) for each in given if each.type is types.STRING and type(each.raw) is str
    }
    names = {name for text in trace.files.values() for name in _NAMED_TEMPLATE.findall(text)}
    return paths | {path for path in trace.files if posixpath.basename(path) in names}
