"""What each variable received, for those who ask."""

from harness.explain.language import Value, types
from harness.explain.secrecy import Secrecy
from harness.explain.showing import has_secret_shape, listed, type_text, value_lines
from harness.explain.trace import Assignment, Trace

_MOST_VARIABLES = 200
_MOST_LINES_EACH = 100


def variable_lines(trace: Trace, secrecy: Secrecy) -> list[str]:
    """Validation sees one instance of each module, and no root values, so it is the last resort."""
    every = [(each, each.result) for each in trace.assignments if each.result is not None]
    run = [pair for pair in every if pair[0].visit.phase != "validate"]
    latest = {pair[0].visit.address: pair for pair in run or [pair for pair in every if pair[1].is_known]}
    in_order = sorted(latest, key=lambda address: (address.startswith("module."), address))
    entries = ["\n".join(_entry(*latest[address], secrecy)) for address in in_order]
    return [line for entry in listed(entries, _MOST_VARIABLES) for line in entry.split("\n")]


def _entry(assignment: Assignment, received: Value, secrecy: Secrecy) -> list[str]:
    value = secrecy.marked(received, secrecy.hides(assignment))
    address = secrecy.address(assignment.visit.address)
    described = types.kind_of(value.type) if has_secret_shape(value) else type_text(value.type)
    head = f"{address} = " if value.marks else f"{address}: {described} = "
    first, *rest = value_lines(value, max(110 - len(head), 80))
    return [head + first, *listed(rest, _MOST_LINES_EACH)]
