"""What hopeless comparisons do to the plan, found by planning again with each one converting its operands."""

import json
import posixpath
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping

import reference_impl
from harness.explain.comparisons import Mismatch
from harness.explain.secrecy import Secrecy
from harness.explain.showing import indented, listed
from harness.explain.trace import Trace
from reference_impl.diagnostics import EmbeddedSource, Source
from reference_impl.syntax import nodes
from reference_impl.values.unification import unify

_MOST_INSTANCES = 100
_OUTCOMES = {
    "delete": "Deleted as a result:",
    "replace": "Replaced as a result:",
    "update": "Updated as a result:",
    "create": "Created as a result:",
    None: "Not created as a result, and deleted if they exist already:",
}


def consequences(trace: Trace, mismatches: Iterable[Mismatch], secrecy: Secrecy) -> list[str]:
    """A secret comparison is left as it is, since what hangs on it would tell its operand."""
    operations = {each.operation.node: each for each in mismatches if unify(each.types)}
    fixable = [each for each in operations.values() if not each.is_secret]
    if not fixable or not _has_plan(trace.result):
        return []
    meant = reference_impl.run(_rewritten(trace.files, fixable), trace.prior)
    if not _has_plan(meant):
        return ["What this does to the plan is not known: with the operands converted, there is no plan."]
    actual, lines = trace.result.changes, []
    for action, heading in _OUTCOMES.items():
        addresses = [
            secrecy.address(address)
            for address in sorted({*actual, *meant.changes})
            if actual.get(address) == action != meant.changes.get(address)
            and (action or meant.changes[address] == "create")
        ]
        lines += [heading, *indented(listed(addresses, _MOST_INSTANCES))] if addresses else []
    return lines


def _has_plan(result: reference_impl.RunResult) -> bool:
    errors = [each for each in result.diagnostics if each.severity == "error"]
    return result.reason is None and all(each.phase == "apply" for each in errors)


def _rewritten(files: Mapping[str, str], mismatches: Iterable[Mismatch]) -> dict[str, str]:
    # A template is parsed anew each time that it is rendered, so its text identifies it.
    edits: dict[tuple[str, str, bool], set[tuple[int, int, str]]] = defaultdict(set)
    for mismatch in mismatches:
        edits[_identity(mismatch.operation.node.range.source)].update(_edits(mismatch))
    rewritten = dict(files)
    for (path, original, is_embedded), changes in edits.items():
        text = original
        for start, end, replacement in sorted(changes, reverse=True):
            text = text[:start] + replacement + text[end:]
        if is_embedded:
            original, text = (json.dumps(each, ensure_ascii=False) for each in (original, text))
        if path in rewritten:
            rewritten[path] = rewritten[path].replace(original, text)
    return rewritten


def _identity(source: Source) -> tuple[str, str, bool]:
    return posixpath.normpath(source.filename), source.text, isinstance(source, EmbeddedSource)


def _edits(mismatch: Mismatch) -> Iterator[tuple[int, int, str]]:
    """A set converts its members to one type, and then holds equal ones once."""
    node, (left, right) = mismatch.operation.node, (part.node.range for part in mismatch.operation.parts)
    if isinstance(node, nodes.Binary):
        opening, closing = "(length(toset([", f"])) {node.operator} 1)"
    else:
        opening, closing = "[for p in [[", "]] : anytrue([for e in p[0] : length(toset([e, p[1]])) == 1])][0]"
    yield node.range.start, left.start, opening
    yield left.end, right.start, ", "
    yield right.end, node.range.end, closing
