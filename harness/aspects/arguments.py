"""Whether a subject finds each resource instance, with the values of the arguments written in its block."""

import re
from collections.abc import Iterable, Mapping

from harness.compare.parting import lens_for
from harness.compare.sections import section_spots
from harness.expectation import VARIES, Expectation
from harness.observation import Json, Step
from harness.program import Program
from harness.targets.terraform.module_tree import module_tree
from harness.targets.terraform.outline import Block

_KEY = r'(?:\[(?:\d+|"(?:[^"\\]|\\.)*")\])?'
_MANAGED = re.compile(rf"(?:module\.[^.\[]+{_KEY}\.)*(?!data\.)([^.\[]+)\.([^.\[]+){_KEY}")


def arguments_agree(program: Program, seen: Step | None, truth: Step | Expectation) -> bool | None:
    """None if the plan knows no argument of any resource. It is for a first step, which plans them all."""
    planned = truth.resources if isinstance(truth, Step) else truth.sections.get("resources")
    stated = _written_parts(program, planned) if planned and truth.status == "ok" else {}
    if not any(stated.values()):
        return None
    if seen is None or seen.status != "ok" or seen.resources is None:
        return False
    found = set(filter(_MANAGED.fullmatch, seen.resources))
    # An expectation may leave resources out, but its `changes` never do.
    everything = planned if isinstance(truth, Step) else truth.changes
    if not stated.keys() <= found or (everything is not None and not found <= everything.keys()):
        return False
    wanted: dict[str, Json] = {address: {"after": after} for address, after in stated.items() if after}
    steps = (truth, seen) if isinstance(truth, Step) else (seen,)
    spots = section_spots("resources", seen.resources, wanted, steps, lens_for(program), partial=True)
    return next(spots, None) is None


def _written_parts(program: Program, planned: Mapping[str, Json]) -> dict[str, dict[str, Json]]:
    modules = module_tree(program.steps[0], program.root, program.invocation(0).env).modules.values()
    blocks = [block for module in modules for block in module.children("resource")]
    parts = {}
    for address, entry in planned.items():
        if (named := _MANAGED.fullmatch(address)) and isinstance(entry, dict):
            after, own = entry.get("after"), [each for each in blocks if each.labels == named.groups()]
            parts[address] = _written(after, own) if isinstance(after, dict) else {}
    return parts


def _written(body: Mapping[str, Json], blocks: list[Block]) -> dict[str, Json]:
    """Less what the provider fills in, which no reader of the files could know."""
    parts = {}
    for name, value in body.items():
        if value is None:
            continue
        if inner := list(_nested(blocks, name)):
            parts[name] = _written_blocks(value, inner)
        elif any(name in each.arguments for each in blocks):
            parts[name] = _known(value)
    return parts


def _nested(blocks: list[Block], name: str) -> Iterable[Block]:
    for block in blocks:
        yield from block.children(name)
        for dynamic in block.children("dynamic"):
            if dynamic.labels == (name,):
                labels = ("",) if "labels" in dynamic.arguments else ()
                yield from (
                    Block(name, labels, each.arguments, each.blocks) for each in dynamic.children("content")
                )


def _written_blocks(value: Json, blocks: list[Block]) -> Json:
    def one(body: Json) -> Json:
        return (isinstance(body, dict) and _written(body, blocks)) or VARIES

    if isinstance(value, list):
        return list(map(one, value))
    if isinstance(value, dict) and blocks[0].labels:
        return {label: one(body) for label, body in value.items()}
    return one(value)


def _known(value: Json) -> Json:
    """In a plan, an unknown element looks like a null one, and an unknown attribute is left out."""
    if isinstance(value, list):
        return [VARIES if each is None else _known(each) for each in value]
    if isinstance(value, dict):
        return {name: _known(each) for name, each in value.items() if each is not None} or VARIES
    return value
