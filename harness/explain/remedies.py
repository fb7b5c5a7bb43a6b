"""What to write so that values keep their types."""

from harness.explain.changes import preserving_type
from harness.explain.language import Type, Value, nodes, types
from harness.explain.showing import Path, path_text
from harness.explain.trace import Assignment
from harness.wording import indented

_LONGEST_TYPE = 300
_LONGEST_QUOTED = 600
_MOST_QUOTED_LINES = 12


def for_declaration(assignment: Assignment) -> list[str]:
    constraint, declaration = assignment.constraint, assignment.declaration
    if declaration is None:
        return ["The provider's schema decides this type, so what reads the argument must expect it."]
    declared, proposed = constraint.type, preserving_type(assignment.given.value, constraint.type)
    kept = ", with the defaults that optional() has now" if constraint.has_defaults else ""
    if max(len(str(declared)), len(str(proposed))) <= _LONGEST_TYPE:
        return [
            f"To prevent it, change {declared} at {declaration.range} to this{kept}:",
            f"  type = {proposed}",
        ]
    path, proposed = _first_difference(declared, proposed)
    subject = assignment.name + path_text(path).replace('["*"]', "[*]")
    short = proposed if len(str(proposed)) <= _LONGEST_TYPE else types.DYNAMIC
    return [
        f"To prevent it, change the type of {subject} at {declaration.range} to this{kept}:",
        f"  {short}" if path else f"  type = {short}",
    ]


def _first_difference(declared: Type, proposed: Type, path: Path = ()) -> tuple[Path, Type]:
    """The smallest part of the proposed type that holds all that is new in it."""
    match declared, proposed:
        case types.ObjectOf(), types.ObjectOf() if declared.attributes.keys() == proposed.attributes.keys():
            names = [name for name, each in declared.attributes.items() if each != proposed.attributes[name]]
            if len(names) == 1:
                (name,) = names
                return _first_difference(declared.attributes[name], proposed.attributes[name], (*path, name))
        case types.Collection(), types.Collection() if type(declared) is type(proposed):
            # Elements of `any` must still share one type, so it is the collection that has to change.
            if declared.element is not types.DYNAMIC:
                inner = _first_difference(declared.element, proposed.element, (*path, "*"))
                return inner if len(str(inner[1])) <= _LONGEST_TYPE else (path, proposed)
    return path, proposed


def for_lookup(arguments: list[nodes.Expression], *, may_quote: bool) -> list[str]:
    mapping, key, default = (each.range.text for each in arguments)
    remedy = f"try({mapping}[{key}], {default})"
    is_plain = isinstance(arguments[0], nodes.Traversal | nodes.Variable | nodes.Call) and "*" not in mapping
    if not (may_quote and is_plain) or "\n" in remedy or len(remedy) > _LONGEST_TYPE:
        remedy = "try(MAP[KEY], DEFAULT)"
    return [f"Give it the elements' type, or keep its own with {remedy}."]


def for_conditional(node: nodes.Conditional, arms: list[Value], *, may_quote: bool) -> list[str]:
    """Null has no type to match, and a tuple's members need none in common."""
    texts = [each.range.text.replace("\r", "") for each in (node.condition, node.when_true, node.when_false)]
    whole = "".join(texts)
    is_short = len(whole) <= _LONGEST_QUOTED and whole.count("\n") < _MOST_QUOTED_LINES
    condition, yes, no = texts if may_quote and is_short else ("CONDITION", "A", "B")
    is_empty = [
        arm.raw == {} and isinstance(each, nodes.Object)
        for arm, each in zip(arms, (node.when_true, node.when_false), strict=True)
    ]
    if any(is_empty):
        yes, no = ("null", no) if is_empty[0] else (yes, "null")
        remedy, caveat = f"merge({{}}, {condition} ? {yes} : {no})", ""
    else:
        remedy, caveat = f"[{yes}, {no}][{condition} ? 0 : 1]", " An error in either arm then counts."
    return [f"To keep each arm's own types, write this instead.{caveat}", *indented(remedy.split("\n"))]
