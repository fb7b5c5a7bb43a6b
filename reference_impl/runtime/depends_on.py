"""Checking the entries of `depends_on`."""

from collections.abc import Sequence

from reference_impl.diagnostics import error
from reference_impl.runtime.context import Context
from reference_impl.syntax.nodes import Expression


def check_depends_on(context: Context, entries: Sequence[Expression]) -> None:
    """Each must name a whole object. As in Terraform, after one error none is looked up any more."""
    lookup = Context(context.walk, context.frame, whole=context)
    for entry in entries:
        uses, malformed = context.walk.configuration.usages.of(entry)
        lookup.report(*malformed)
        if not malformed and uses and uses[0].rest:
            detail = "depends_on names whole objects, so leave the attribute out."
            lookup.report(error("Invalid depends_on reference", detail, uses[0].rest[0].range))
        if not lookup.failed:
            lookup.scope([entry])
