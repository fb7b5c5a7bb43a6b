"""The plan of `-destroy`, which is made from the state and hardly looks at the configuration."""

from reference_impl.changes.blocks import DESTROY_SKIPS_UNUSED_VALIDATIONS, DESTROY_SKIPS_UNUSED_VARIABLES
from reference_impl.config.addresses import ResourceInstance
from reference_impl.config.referents import Named
from reference_impl.runtime.context import Context, Walk
from reference_impl.runtime.frames import Frame
from reference_impl.runtime.plan import Change, OutputChange, Plan
from reference_impl.runtime.resources.ephemerals import blocks_of_logins
from reference_impl.runtime.resources.prior import refuse_to_destroy
from reference_impl.runtime.state import State, block_of
from reference_impl.runtime.variables import set_variable, validate_variable
from reference_impl.values.value import NULL


def plan_to_destroy(walk: Walk, refreshed: Plan | None) -> Plan | None:
    """`refreshed` is an ordinary plan, or None where the state is empty."""
    configuration, context = walk.configuration, Context(walk, Frame(walk.configuration.root))
    prior = refreshed.prior_state if refreshed else State()
    if not refreshed:
        _check_variables(context)
    changes = {}
    doomed = _doomed(walk, prior)
    deposed = frozenset(address for address in doomed if prior.slots[address].deposed)
    for address in doomed:
        if stored := prior.current(address):
            changes[address] = Change("delete", stored.origin.provider, stored.value)
            if resource := configuration.blocks.get(block_of(address)):
                refuse_to_destroy(context, resource, address)
    if refreshed:
        needed = blocks_of_logins(configuration.graph, {change.provider for change in changes.values()})
        changes |= {
            address: each for address, each in refreshed.changes.items() if block_of(address) in needed
        }
    deletions = {
        name: OutputChange("delete", stored.value, NULL, stored.sensitive, False)
        for name, stored in prior.outputs.items()
        if not configuration.addresses.targets
    }
    variables = {name: given.value for name, given in walk.variables.items()}
    timestamp = walk.calls.environment.plan_time or ""
    made = Plan(changes, deposed, deletions, variables, prior, prior, timestamp, walk.calls.file_answers)
    return None if context.failed else made


def _check_variables(context: Context) -> None:
    """The root module's, as far as their rules read nothing but variables."""
    configuration = context.walk.configuration
    variables = configuration.root.module.variables.values()
    if not variables or context.has(DESTROY_SKIPS_UNUSED_VARIABLES):
        return
    parts = {variable.name: context.part() for variable in variables}
    for variable in variables:
        set_variable(parts[variable.name], variable)
    for variable in variables:
        rules = (part for rule in variable.validations for part in (rule.condition, rule.error_message))
        read = [use.referent for use in configuration.usages.uses(rules)]
        is_ready = all(isinstance(each, Named) and each.namespace == "var" for each in read)
        if (
            read
            and is_ready
            and not parts[variable.name].failed
            and not context.has(DESTROY_SKIPS_UNUSED_VALIDATIONS)
        ):
            validate_variable(parts[variable.name], variable)


def _doomed(walk: Walk, state: State) -> list[ResourceInstance]:
    """What is targeted, and all that depends on it."""
    named = {address for address in state.slots if walk.configuration.selection.names(address)}
    blocks = set(map(block_of, named))
    return [
        address
        for address, slot in state.slots.items()
        if address in named or (slot.current and blocks & slot.current.origin.dependencies.blocks())
    ]
