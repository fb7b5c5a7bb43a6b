"""The references of each expression, parsed once for all walks."""

from collections.abc import Iterable

from reference_impl.changes.functions import CONVERT_FUNCTION
from reference_impl.config.model import ModuleCall, ModuleTree, Resource
from reference_impl.config.referents import (
    CallReferent,
    Usage,
    Use,
    parse_all,
)
from reference_impl.expressions.constraints import KEYWORDS
from reference_impl.expressions.references import Reference, references
from reference_impl.memo import Memo
from reference_impl.releases import Release
from reference_impl.schemas.layout import Layout
from reference_impl.syntax.nodes import Expression


class Usages:
    def __init__(self, release: Release, memo: Memo) -> None:
        self.release = release
        self._memo = memo
        self._found: dict[tuple[Expression, frozenset[str]], Usage] = {}
        self._bodies: dict[Layout, list[Use]] = {}

    def of(self, expression: Expression, bound: frozenset[str] = frozenset()) -> Usage:
        """Less the references to the `bound` names."""
        key = expression, bound
        if (usage := self._found.get(key)) is None:
            asked = (*key, self.release)
            usage = self._found[key] = self._memo.recall(asked, lambda: _usage(*asked))
        return usage

    def is_closed(self, expression: Expression) -> bool:
        """Whether it names nothing at all, not even an iterator."""
        return not any(self.of(expression))

    def uses(self, expressions: Iterable[Expression]) -> list[Use]:
        return [use for expression in expressions for use in self.of(expression).uses]

    def in_body(self, layout: Layout) -> list[Use]:
        """In all of its blocks, whether or not a `dynamic` block generates them."""
        if layout not in self._bodies:
            written = (*layout.expansion_expressions(), *layout.argument_expressions())
            self._bodies[layout] = [use for each in written for use in self.of(*each).uses]
        return self._bodies[layout]


def _usage(expression: Expression, bound: frozenset[str], release: Release) -> Usage:
    free = (each for each in references(expression) if each.name not in bound)
    return parse_all((each for each in free if not _is_type_name(each, release)), release)


def _is_type_name(reference: Reference, release: Release) -> bool:
    """A type's name may be an argument, as in convert(x, string)."""
    return reference.name in KEYWORDS and not reference.steps and release.has(CONVERT_FUNCTION)


def is_repeated(block: Resource | ModuleCall) -> bool:
    return block.count is not None or block.for_each is not None


def output_read(caller: ModuleTree, referent: CallReferent) -> str | None:
    """The one output that a reference needs, or None if it needs the whole module."""
    child = caller.children[referent.name]
    keyed = referent.key is not None
    if keyed == is_repeated(caller.module.calls[referent.name]) and referent.output in child.module.outputs:
        return referent.output
    return None
