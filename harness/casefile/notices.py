"""What is valid in a case file, and yet is seldom what its author meant. The file still loads."""

import re
from collections.abc import Iterator, Sequence
from typing import TypeAlias

from harness.casefile.decode import node_json
from harness.casefile.tree import BLOCK_HINT, Mapping, Node, Scalar, items_at
from harness.expectation import VARIES, Expectation
from harness.program import Program
from harness.wording import one_line, shorten, suggest

Notice: TypeAlias = tuple[int, str]
"""A line, and the words for it."""

_CHANGES = ("create", "read", "update", "replace", "delete", "move", "remove", "import", "noop", "open")
_ACTIONS = ("create", "read", "update", "delete", "forget", "no-op", "open")
# Outside quotes, a template is no expression, and nor are bare words, whatever stands between them.
_MEANT_AS_TEXT = re.compile(
    r"""(?!.*<<)[^"]*[$%]\{[^"]*|(?!(true|false|null)\Z)[^\W\d][\w-]*([ ,:/!]+[\w-]*)*""", re.DOTALL
)
_LINES_THAT_MATTER = re.compile(r"[{}][ \t]*[\r\n]\s*\S|[\r\n]\s*[\w-]+ *=|[ \t]#")


def notices_of(
    case: Node, text: str, program: Program, expectations: Sequence[Expectation | None]
) -> Iterator[Notice]:
    """`text` is the file's."""
    layers = [case, *items_at(case, "steps")]
    differences = items_at(case, "differences")
    expects = [each for owner in (*layers, *differences) for each in items_at(owner, "expect")]
    for expect in expects + [step for entry in differences for step in items_at(entry, "steps")]:
        yield from _idle_checks(expect)
        yield from _misspelt_actions(expect)
    # A case that expects a complaint may well make the mistake on purpose.
    if not any(each and (each.status != "ok" or each.warnings is not None) for each in expectations):
        yield from _lost_quotes(case)
        for layer in layers:
            yield from _lost_lines(layer, text)
            yield from _undeclared_variables(layer, program)


def _idle_checks(expect: Node) -> Iterator[Notice]:
    for output in (expect, *_values_at(expect, "outputs")):
        if any(isinstance(each, Mapping) and not each.entries for each in items_at(output, "matches")):
            yield output.line_of("matches"), "an empty `matches` checks nothing."
    for key in ("error", "errors", "warnings"):
        for each in items_at(expect, key):
            if isinstance(each, Mapping) and not each.entries:
                yield each.line, f"`{{}}` in `{key}` checks nothing of it. Give at least its `summary`."
            elif isinstance(each, Mapping) and "mentions" in each.entries:
                texts = [str(node_json(text)) for text in items_at(each, "mentions")]
                if not texts or not all(map(str.strip, texts)):
                    yield each.line_of("mentions"), "an empty `mentions` checks nothing."


def _misspelt_actions(expect: Node) -> Iterator[Notice]:
    entries = [*_values_at(expect, "resources"), *_values_at(expect, "planned_outputs")]
    listed = [action for entry in entries for action in items_at(entry, "actions")]
    for actions, known in (_values_at(expect, "changes"), _CHANGES), (listed, _ACTIONS):
        for each in actions:
            if isinstance(each, Scalar) and each.text not in (*known, VARIES):
                yield (
                    each.line,
                    f"`{shorten(each.text, 60)}` is not an action. {_action_hint(each.text, known)}",
                )


def _action_hint(word: str, known: Sequence[str]) -> str:
    """The plan's own summary says `to add`, `to change` and `to destroy`."""
    meant = {"add": "create", "change": "update", "destroy": "delete"}
    return suggest(meant.get(word, word), known)


def _lost_quotes(case: Node) -> Iterator[Notice]:
    for expr in items_at(case, "expr"):
        if isinstance(expr, Scalar) and expr.style == "quoted" and _MEANT_AS_TEXT.fullmatch(expr.text):
            shown = one_line(expr.text, 60)
            yield expr.line, f"YAML took the quotes of this `expr`. For a string, write expr: '\"{shown}\"'."


def _lost_lines(layer: Node, text: str) -> Iterator[Notice]:
    contents = [("`config`", each) for each in items_at(layer, "config")]
    for what, content in contents + [("file", each) for each in _values_at(layer, "files")]:
        if not isinstance(content, Scalar) or content.is_alias:
            continue
        written = text[content.start : content.end]
        is_folded = content.style == "plain" or written.startswith(">")
        if is_folded and _LINES_THAT_MATTER.search(
            written.partition("\n")[2] if written[:1] == ">" else written
        ):
            yield content.line, f"YAML joins the lines of this {what}. {BLOCK_HINT}"
        elif content.style == "plain" and content.before_comment and content.text.count('"') % 2:
            yield content.line, f"YAML cuts this {what} at ` #`, which begins a comment. {BLOCK_HINT}"


def _undeclared_variables(layer: Node, program: Program) -> Iterator[Notice]:
    for given in items_at(layer, "vars"):
        texts = {
            text
            for files in program.steps
            for path, text in files.items()
            if path.endswith((".tf", ".tofu", ".tf.json", ".tofu.json"))
        }
        for name, (key, _) in given.entries.items() if isinstance(given, Mapping) else ():
            quoted = re.escape(name)
            declaration = re.compile(rf'\bvariable\s*"?{quoted}(?![\w-])|"variable"[\s\S]*"{quoted}"')
            if not any(map(declaration.search, texts)):
                shown = shorten(name, 60)
                yield (
                    key.line,
                    f'`vars` gives `{shown}` a value, but `config` has no `variable "{shown}" {{}}`.',
                )


def _values_at(owner: Node, key: str) -> list[Node]:
    mappings = (each for each in items_at(owner, key) if isinstance(each, Mapping))
    return [value for each in mappings for _, value in each.entries.values()]
