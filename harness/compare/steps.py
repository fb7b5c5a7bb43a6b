"""The spots at which one step departs from another, or from its expectation."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Literal, TypeAlias

from harness.compare.diagnostics import all_fit, of_severity, same_errors, same_warnings
from harness.compare.values import differing_types, differing_values, matched_paths, without
from harness.expectation import ABSENT, Expectation, ExpectedOutput, Patterns
from harness.notation import ValuePath
from harness.observation import Json, Output, Step

Kind: TypeAlias = Literal["status", "value", "type", "sensitivity", "unknown", "change", "error", "warning"]


@dataclass(frozen=True, slots=True)
class Spot:
    kind: Kind
    name: str = ""
    """The output's name, or the change's address."""
    path: ValuePath = ()


def differences(subject: Step, oracle: Step, *expectations: Expectation | None) -> Iterator[Spot]:
    """The expectations only say, by `matches`, which leaves may vary."""
    if subject.status != oracle.status:
        yield Spot("status")
        return
    if subject.status not in ("ok", "error"):
        return
    if subject.status == "ok" and subject.outputs is not None and oracle.outputs is not None:
        for name in sorted({*subject.outputs, *oracle.outputs}):
            if name in subject.outputs and name in oracle.outputs:
                patterns = [
                    each.outputs[name].matches for each in expectations if each and name in each.outputs
                ]
                yield from _output_differences(name, subject.outputs[name], oracle.outputs[name], patterns)
            else:
                yield Spot("value", name)
    yield from _plan_differences(subject, oracle)
    if subject.diagnostics is not None and oracle.diagnostics is not None:
        if not same_errors(of_severity(subject, "error"), of_severity(oracle, "error")):
            yield Spot("error")
        if not same_warnings(of_severity(subject, "warning"), of_severity(oracle, "warning")):
            yield Spot("warning")


def _output_differences(
    name: str, subject: Output, oracle: Output, patterns: list[Patterns]
) -> Iterator[Spot]:
    varying = [
        path
        for each in patterns
        for path in matched_paths(subject.value, each)
        if matched_paths(oracle.value, {path: each[path]})
    ]
    values = without(subject.value, varying), without(oracle.value, varying)
    for path in differing_values(*values, oracle.type or subject.type):
        yield Spot("value", name, path)
    yield from _mark_differences(name, subject, oracle)


def _mark_differences(name: str, seen: Output, other: Output | ExpectedOutput) -> Iterator[Spot]:
    if seen.type is not None and other.type is not None:
        yield from (Spot("type", name, path) for path in differing_types(seen.type, other.type))
    if None not in (seen.sensitive, other.sensitive) and seen.sensitive != other.sensitive:
        yield Spot("sensitivity", name)


def _plan_differences(seen: Step, other: Step | Expectation) -> Iterator[Spot]:
    if seen.changes is not None and other.changes is not None:
        for address in sorted({*seen.changes, *other.changes}):
            if seen.changes.get(address) != other.changes.get(address):
                yield Spot("change", address)
    if seen.unknown is not None and other.unknown is not None:
        yield from (Spot("unknown", name) for name in sorted({*seen.unknown} ^ {*other.unknown}))


def misses(
    seen: Step, expected: Expectation | None, product: str, peer: Step | None = None
) -> Iterator[Spot]:
    """For a target that gives no types, the peer's say where the sets are."""
    if expected is None:
        return
    if seen.status != expected.status:
        yield Spot("status")
        return
    if seen.status == "ok" and seen.outputs is not None:
        yield from _outputs_missed(seen.outputs, expected, (peer and peer.outputs) or {})
    yield from _plan_differences(seen, expected)
    if seen.diagnostics is not None:
        if expected.errors is not None and not all_fit(expected.errors, of_severity(seen, "error"), product):
            yield Spot("error")
        if expected.warnings is not None and not all_fit(
            expected.warnings, of_severity(seen, "warning"), product
        ):
            yield Spot("warning")


def _outputs_missed(
    seen: Mapping[str, Output], expected: Expectation, peer: Mapping[str, Output]
) -> Iterator[Spot]:
    for name in sorted({*expected.outputs, *(seen if expected.lists_every_output else ())}):
        if name in seen and name in expected.outputs:
            peer_type = peer[name].type if name in peer else None
            yield from _output_missed(name, seen[name], expected.outputs[name], peer_type)
        else:
            yield Spot("value", name)


def _output_missed(name: str, seen: Output, expected: ExpectedOutput, peer_type: Json) -> Iterator[Spot]:
    matched = matched_paths(seen.value, expected.matches)
    paths = [path for path in expected.matches if path not in matched]
    if expected.value is not ABSENT:
        values = [without(value, list(expected.matches)) for value in (seen.value, expected.value)]
        paths += differing_values(values[0], values[1], seen.type or expected.type or peer_type)
    yield from (Spot("value", name, path) for path in paths)
    yield from _mark_differences(name, seen, expected)
