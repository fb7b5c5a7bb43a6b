"""Random configurations: a value crosses a module's type constraint, then drives instances and outputs."""

from dataclasses import replace
from random import Random

from harness.fuzz.expressions import Expressions
from harness.fuzz.projects import Project, Stage
from harness.fuzz.shapes import random_type, similar_type
from harness.fuzz.terms import Body, Term, call, expression, plain, series
from harness.fuzz.values import constant, constraint
from reference_impl.values.types import BOOL, NUMBER, STRING, Collection, MapOf, ObjectOf, SetOf, Type

_NOISE = 0.007


def configuration(rng: Random) -> Project:
    """Its steps have the same blocks, with other values."""
    crossing = random_type(rng, 3)
    while not isinstance(crossing, Collection | ObjectOf) and rng.random() < 0.8:
        crossing = random_type(rng, 3)
    layout = rng.random()
    roots = [_root(Random(layout), Random(rng.random()), crossing) for _ in range(rng.choice((1, 2)))]
    child = _child(rng, crossing)
    return Project(tuple(Stage({"child/main.tf": child, "main.tf": root}) for root in roots))


def _block(header: str, *lines: Term | str | None, label: str = "") -> Term:
    body = series((plain("  ", line, "\n") for line in lines if line is not None), "")
    return plain(f"{header} {{\n", body, "}\n", label=label)


def _argument(name: str, value: Term | str) -> Term:
    return plain(f"{name} = ", value, label=name)


def _sometimes(rng: Random, chance: float, line: Term) -> Term | None:
    return line if rng.random() < chance else None


def _condition(keyword: str, condition: Term) -> Term:
    return plain(
        f"{keyword} {{\n    condition = ", condition, '\n    error_message = "No."\n  }', label=keyword
    )


def _variable(rng: Random, name: str, model: Type, default: Term | None) -> Term:
    has_null_default = default is not None and default.text == "null"
    return _block(
        f'variable "{name}"',
        _sometimes(rng, 0.9, _argument("type", constraint(rng, model))),
        default and _argument("default", default),
        _sometimes(rng, 0.05 if has_null_default else 0.35, _argument("nullable", "false")),
        _sometimes(rng, 0.08, _argument("sensitive", "true")),
        _sometimes(rng, 0.15, _condition("validation", expression(f"var.{name} != null"))),
    )


def _output(rng: Random, name: str, value: Term, hidden: float) -> Term:
    return _block(
        f'output "{name}"', _argument("value", value), _sometimes(rng, hidden, _argument("sensitive", "true"))
    )


def _repetition(rng: Random, values: Expressions) -> tuple[Term | None, tuple[tuple[str, Type], ...]]:
    """`count`, `for_each` or neither, and the names that it brings into scope."""
    kind = rng.random()
    if kind < 0.5:
        return None, ()
    if kind < 0.75:
        count = expression(values.of(BOOL), " ? ", str(values.rng.randrange(3)), " : 1")
        return _argument("count", count), (("count.index", NUMBER),)
    keyed = call("toset", values.of(SetOf(STRING))) if kind < 0.87 else values.of(MapOf(STRING))
    return _argument("for_each", keyed), (("each.key", STRING), ("each.value", STRING))


def _root(layout: Random, rng: Random, crossing: Type) -> Term:
    default = constant(rng, similar_type(rng, crossing) if rng.random() < 0.3 else crossing)
    given = _variable(layout, "given", crossing, default)
    blocks = [given] * (layout.random() < 0.4)
    values = Expressions(rng, 1, _NOISE, (("var.given", crossing),) * len(blocks))
    if layout.random() < 0.3:
        blocks.append(_block('resource "terraform_data" "late"', _argument("input", values.of(crossing))))
        values = replace(values, names=(*values.names, ("terraform_data.late.output", crossing)))
    repetition, names = _repetition(layout, values)
    inside = replace(values, names=values.names + names)
    passed = inside.of(rng.choice((crossing, similar_type(rng, crossing))))
    form = rng.random()
    if form < 0.25:
        passed = expression(
            inside.of(BOOL), " ? ", passed, " : ", inside.of(similar_type(rng, crossing)), label="?:"
        )
    elif form < 0.5:
        passed = constant(rng, crossing) if form < 0.42 else expression("null")
    blocks.append(_block('module "child"', 'source = "./child"', repetition, _argument("passed", passed)))
    blocks.append(_output(layout, "child", expression("module.child"), hidden=0.9))
    if layout.random() < 0.7:
        blocks += _changing_resource(layout, Expressions(rng, 0, _NOISE))
    return Body(tuple(blocks), separator="")


def _changing_resource(layout: Random, values: Expressions) -> list[Term]:
    """Its lifecycle is the same in each step, while its instances and arguments differ."""
    repetition, _ = _repetition(layout, values)
    ignored = layout.choice(("[input]", "[input]", "[triggers_replace]", "all"))
    resource = _block(
        'resource "terraform_data" "changing"',
        repetition,
        _argument("input", values.of(random_type(layout, 1))),
        _sometimes(layout, 0.6, _argument("triggers_replace", values.of(random_type(layout, 0)))),
        _sometimes(layout, 0.5, _block("lifecycle", _argument("ignore_changes", ignored))),
        label="resource",
    )
    return [resource, _output(layout, "changing", _outputs_of("changing", repetition), hidden=0.9)]


def _outputs_of(name: str, repetition: Term | None) -> Term:
    address = f"terraform_data.{name}"
    return expression(f"[for made in {address} : made.output]" if repetition else f"{address}.output")


def _child(rng: Random, crossing: Type) -> Term:
    names: tuple[tuple[str, Type], ...] = (("var.passed", crossing),)
    if isinstance(crossing, ObjectOf):
        names += tuple((f"var.passed.{key}", each) for key, each in crossing.attributes.items())
    values = Expressions(rng, 1, _NOISE, names)
    blocks = [
        _variable(rng, "passed", crossing, _sometimes(rng, 0.6, constant(rng, crossing))),
        _output(rng, "received", expression("var.passed"), hidden=0.1),
    ]
    if rng.random() < 0.4:
        blocks.append(_output(rng, "derived", values.compound(rng.choice(names)[1]), hidden=0.1))
    if rng.random() < 0.6:
        blocks += _resource(rng, values, crossing)
    return Body(tuple(blocks), separator="")


def _resource(rng: Random, values: Expressions, crossing: Type) -> list[Term]:
    repetition, names = _repetition(rng, values)
    if isinstance(crossing, MapOf) and rng.random() < 0.6:
        repetition, names = _argument("for_each", "var.passed"), (("each.value", crossing.element),)
    inside = replace(values, names=values.names + names)
    rules = (plain("ignore_changes = [input]", label="ignore_changes"), plain("create_before_destroy = true"))
    lifecycle = _block(
        "lifecycle", rng.choice((*rules, _condition("postcondition", expression("self.output != 0"))))
    )
    resource = _block(
        'resource "terraform_data" "made"',
        repetition,
        _argument("input", inside.of(rng.choice(inside.names)[1])),
        _sometimes(rng, 0.3, _argument("triggers_replace", inside.of(crossing))),
        _sometimes(rng, 0.3, lifecycle),
        label="resource",
    )
    return [resource, _output(rng, "made", _outputs_of("made", repetition), hidden=0.1)]
