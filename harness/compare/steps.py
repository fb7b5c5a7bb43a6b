"""The spots at which one step departs from another, or from its expectation."""

from collections.abc import Iterator, Mapping, Sequence

from harness.compare.diagnostics import all_fit, diagnostic_spots, of_severity
from harness.compare.gaps import Rules, gaps
from harness.compare.sections import section_of, section_spots
from harness.compare.spots import SECTION_KINDS, Lens, SectionKind, Spot
from harness.compare.values import differing_types, matched_paths, value_at, without
from harness.expectation import ABSENT, VARIES, Expectation, ExpectedDiagnostic, ExpectedOutput
from harness.notation import ValuePath
from harness.observation import Json, Output, Severity, Step

_PLAIN = Lens()


def differences(
    subject: Step, oracle: Step, *expectations: Expectation | None, lens: Lens = _PLAIN
) -> Iterator[Spot]:
    """The plan comes first. The expectations only say, by `matches`, which leaves may vary."""
    if subject.status != oracle.status:
        yield Spot("status")
        return
    if subject.status not in ("ok", "error"):
        return
    for spot in _differences(subject, oracle, lens):
        if not _is_matched(spot, expectations):
            yield spot


def _differences(subject: Step, oracle: Step, lens: Lens) -> Iterator[Spot]:
    def sections(kinds: Sequence[SectionKind]) -> Iterator[Spot]:
        for kind in kinds:
            ours, theirs = section_of(subject, kind), section_of(oracle, kind)
            if ours is not None and theirs is not None:
                yield from section_spots(kind, ours, theirs, (oracle, subject), lens)

    if subject.diagnostics is not None and oracle.diagnostics is not None:
        yield from diagnostic_spots(subject, oracle, "error")
    yield from _change_differences(subject, oracle, lens.pairs_keys)
    yield from sections(SECTION_KINDS[:1])
    if subject.status == "ok" and subject.outputs is not None and oracle.outputs is not None:
        for name in sorted({*subject.outputs, *oracle.outputs}):
            ours, theirs = subject.outputs.get(name), oracle.outputs.get(name)
            if ours and theirs:
                rules = Rules(pairs_keys=lens.pairs_keys)
                yield from _value_spots(name, ours.value, theirs.value, theirs.type or ours.type, rules)
                yield from _mark_differences(name, ours, theirs)
            else:
                yield _lone_output(name, ours, theirs)
    yield from _unknown_differences(subject, oracle)
    if subject.diagnostics is not None and oracle.diagnostics is not None:
        yield from diagnostic_spots(subject, oracle, "warning")
    yield from sections(SECTION_KINDS[1:])


def _is_matched(spot: Spot, expectations: Sequence[Expectation | None]) -> bool:
    is_planned = spot.kind == "planned_outputs" and spot.path[:1] == ("after",)
    if spot.aspect != "value" or not (spot.kind == "value" or is_planned):
        return False
    path = spot.path[1:] if is_planned else spot.path
    outputs = [each.outputs[spot.name] for each in expectations if each and spot.name in each.outputs]
    return any(
        all(
            isinstance(leaf, str) and matched_paths(leaf, {(): output.matches[path]})
            for leaf in (spot.left, spot.right)
        )
        for output in outputs
        if path in output.matches
    )


def _value_spots(name: str, left: Json, right: Json, type_: Json, rules: Rules) -> Iterator[Spot]:
    return (Spot.of_gap("value", gap, (name,)) for gap in gaps(left, right, type_, rules))


def _lone_output(name: str, *sides: Output | ExpectedOutput | None) -> Spot:
    left, right = (each.value if each else ABSENT for each in sides)
    return Spot("value", name, (), "extent", left, right)


def _mark_differences(name: str, seen: Output, other: Output | ExpectedOutput) -> Iterator[Spot]:
    if seen.type is not None and other.type is not None:
        yield from (Spot("type", name, path) for path in differing_types(seen.type, other.type))
    if None not in (seen.sensitive, other.sensitive) and seen.sensitive != other.sensitive:
        yield Spot("sensitivity", name)


def _change_differences(seen: Step, other: Step | Expectation, pairs_keys: bool) -> Iterator[Spot]:
    if seen.changes is not None and other.changes is not None:
        for gap in gaps({**seen.changes}, {**other.changes}, None, Rules(pairs_keys=pairs_keys)):
            yield Spot.of_gap("change", gap)


def _unknown_differences(seen: Step, other: Step | Expectation) -> Iterator[Spot]:
    if seen.unknown is not None and other.unknown is not None:
        yield from (Spot("unknown", name) for name in sorted({*seen.unknown} ^ {*other.unknown}))


def misses(
    seen: Step, expected: Expectation | None, product: str, peer: Step | None = None, lens: Lens = _PLAIN
) -> Iterator[Spot]:
    """For a target that gives no types, the peer's say where the sets are."""
    if expected is None:
        return
    if seen.status != expected.status:
        yield Spot("status")
        return

    def sections(kinds: Sequence[SectionKind]) -> Iterator[Spot]:
        for kind in kinds:
            ours, stated = section_of(seen, kind), expected.sections.get(kind)
            if ours is not None and stated is not None:
                yield from section_spots(kind, ours, stated, (seen, peer or seen), lens, partial=True)

    def diagnostics_missed(severity: Severity, stated: Sequence[ExpectedDiagnostic] | None) -> Iterator[Spot]:
        if None not in (seen.diagnostics, stated) and not all_fit(
            stated or (), of_severity(seen, severity), product
        ):
            yield Spot(severity)

    yield from diagnostics_missed("error", expected.errors)
    yield from _change_differences(seen, expected, pairs_keys=False)
    yield from sections(SECTION_KINDS[:1])
    if seen.status == "ok" and seen.outputs is not None:
        yield from _outputs_missed(seen.outputs, expected, (peer and peer.outputs) or {})
    yield from _unknown_differences(seen, expected)
    yield from diagnostics_missed("warning", expected.warnings)
    yield from sections(SECTION_KINDS[1:])


def _outputs_missed(
    seen: Mapping[str, Output], expected: Expectation, peer: Mapping[str, Output]
) -> Iterator[Spot]:
    for name in sorted({*expected.outputs, *(seen if expected.lists_every_output else ())}):
        if name in seen and name in expected.outputs:
            peer_type = peer[name].type if name in peer else None
            yield from _output_missed(name, seen[name], expected.outputs[name], peer_type)
        else:
            yield _lone_output(name, seen.get(name), expected.outputs.get(name))


def _output_missed(name: str, seen: Output, expected: ExpectedOutput, peer_type: Json) -> Iterator[Spot]:
    matched = matched_paths(seen.value, expected.matches)
    for path in expected.matches:
        if path not in matched and (leaf := value_at(seen.value, path)) is not VARIES:
            yield Spot("value", name, path, left=leaf)
    if expected.value is not ABSENT:
        unstated = [path for path in expected.matches if _is_left_out(expected.value, path)]
        ours, theirs = without(seen.value, unstated), without(expected.value, unstated)
        yield from _value_spots(name, ours, theirs, seen.type or expected.type or peer_type, Rules())
    yield from _mark_differences(name, seen, expected)


def _is_left_out(value: Json, path: ValuePath) -> bool:
    """In a list, a null holds the place of a leaf that only `matches` describes."""
    stated = value_at(value, path)
    return stated is ABSENT or (stated is None and bool(path) and isinstance(path[-1], int))
