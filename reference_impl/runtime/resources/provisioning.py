"""Checking a resource's provisioners. Only `validate` evaluates them, since none is ever run."""

from reference_impl.changes.blocks import UNREADY_LOCAL_IS_REFUSED
from reference_impl.config.bodies import OverriddenBody
from reference_impl.config.model import Resource
from reference_impl.config.referents import Named
from reference_impl.diagnostics import error
from reference_impl.providers.provisioners import connection_layout, provisioner_layout, refusals
from reference_impl.releases import Release
from reference_impl.runtime.context import Context
from reference_impl.runtime.decoding import decode_despite_errors
from reference_impl.runtime.frames import Frame
from reference_impl.schemas.layout import Layout
from reference_impl.values.value import UNKNOWN, Value


def validate_provisioners(context: Context, resource: Resource, own: Value) -> None:
    """`own` is `self`. Once the resource has any error, the provisioners after the first are skipped."""
    for provisioner in resource.provisioners:
        layout = provisioner_layout(provisioner)
        if provisioner.on_destroy:
            _refuse_unready_locals(context, layout)
        where = _knowing_nothing(context) if provisioner.on_destroy else context
        config = decode_despite_errors(where, layout, (resource, own))
        context.report(*refusals(provisioner, config))
        connection = provisioner.connection or resource.connection
        if provisioner.connection and resource.connection:
            connection = OverriddenBody(resource.connection, provisioner.connection)
        if connection:
            decode_despite_errors(context, connection_layout(connection), (resource, own))
        if context.failed:
            return


def _refuse_unready_locals(context: Context, layout: Layout) -> None:
    frame = context.frame
    unready = {Named("local", name) for name in frame.tree.module.locals.keys() - frame.locals.keys()}
    for use in context.walk.configuration.usages.in_body(layout):
        if use.referent in unready and context.has(UNREADY_LOCAL_IS_REFUSED):
            detail = "This local has no value yet when the provisioner is checked."
            context.report(error("Reference to uninitialized local value", detail, use.range))


class _BlankFrame(Frame):
    def call_value(self, name: str, outputs: frozenset[str], release: Release) -> Value:
        return UNKNOWN


def _knowing_nothing(context: Context) -> Context:
    """Nothing waits for what an escaping block lets a destroy provisioner refer to, so it is unknown."""
    module = context.frame.tree.module
    blank = _BlankFrame(
        context.frame.tree,
        context.frame.address,
        variables=dict.fromkeys(module.variables, UNKNOWN),
        locals=dict.fromkeys(module.locals, UNKNOWN),
        resources=dict.fromkeys(module.resources, UNKNOWN),
    )
    return Context(context.walk, blank, context.repetition, context)
