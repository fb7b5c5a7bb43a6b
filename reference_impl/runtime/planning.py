"""The plan step: its arguments and variables, and the walks that its mode calls for."""

from dataclasses import replace
from typing import NamedTuple

from reference_impl.config.root_values import plan_values
from reference_impl.diagnostics import Diagnostic, error, has_errors, warning
from reference_impl.runtime.checks import CheckResults
from reference_impl.runtime.configuration import Configuration
from reference_impl.runtime.context import Walk
from reference_impl.runtime.destroying import plan_to_destroy
from reference_impl.runtime.library import Calls
from reference_impl.runtime.plan import Plan
from reference_impl.runtime.plan_walk import Planner
from reference_impl.runtime.resources.ephemerals import checks_of_logins
from reference_impl.runtime.state import State


class Planning(NamedTuple):
    plan: Plan | None
    """None if it failed."""
    diagnostics: list[Diagnostic]
    checks: CheckResults


def plan(configuration: Configuration, state: State) -> Planning:
    arguments, addresses = configuration.options.arguments, configuration.addresses
    if addresses.errors:
        return Planning(None, addresses.errors, {})
    values = plan_values(configuration.files, configuration.options, configuration.root)
    diagnostics = values.diagnostics
    if values.stops:
        return Planning(None, diagnostics, {})
    if arguments.replace and arguments.mode != "normal":
        detail = f"-replace cannot be used with -{arguments.mode}."
        return Planning(None, [*diagnostics, error("Unsupported plan mode", detail, None)], {})
    if arguments.targets:
        detail = "With -target, the plan may leave out changes that the configuration calls for."
        diagnostics.append(warning("Resource targeting is in effect", detail, None))
    calls = Calls(replace(configuration.environment(), plan_time=configuration.options.chance.now()))
    walk = Walk(configuration, "plan", calls, values.given, conditions_only_warn=arguments.mode != "normal")
    if not arguments.destroy:
        made = Planner(walk, state).plan()
        return Planning(made, diagnostics + walk.diagnostics, walk.checks.results())
    # An ordinary plan refreshes the state first. Only if it fails is anything that it says shown.
    refreshed = Planner(walk, state).plan() if state.slots or state.outputs else None
    if has_errors(walk.diagnostics):
        return Planning(None, diagnostics + walk.diagnostics, {})
    checks, walk = walk.checks.results(), Walk(configuration, "plan", calls, values.given)
    made = plan_to_destroy(walk, refreshed)
    kept = checks_of_logins(configuration.graph, made, checks)
    return Planning(made, diagnostics + walk.diagnostics, {**kept, **walk.checks.results()})
