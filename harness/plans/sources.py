"""What an argument is computed from, found by following references backwards without evaluating them."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple, TypeAlias

from harness.plans.changes import Step, address_of
from harness.plans.readable import block_schema
from harness.plans.values import Path
from harness.repository.blocks import RESOURCE_MODES, Argument, Block, descendants, literal, parse
from harness.repository.modules import Module
from harness.repository.reading import Repository
from reference_impl.diagnostics import Range
from reference_impl.syntax import nodes

Calls: TypeAlias = tuple[str, ...]
"""The names of the module calls that lead from the root to a module."""

REPETITIONS = ("count", "for_each")
_KEYS = re.compile(r'\[(?:"(?:\\.|[^"\\])*"|[^\]]*)\]')
_MAKES_A_SECRET = re.compile(r"\bsensitive\s*\(")
_SECRET_ATTRIBUTES = {
    "local_file": ["sensitive_content"],
    "local_sensitive_file": ["content", "content_base64"],
}


class Place(NamedTuple):
    file: str
    line: int

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"


class Member(NamedTuple):
    """An argument of a top-level block, or all the nested blocks of one type in it."""

    calls: Calls
    header: tuple[str, ...]
    name: str

    @property
    def owner(self) -> str:
        calls = [Step(("module", name), "") for name in self.calls]
        header = {"locals": ("local", self.name), "variable": ("var", *self.header[1:])}.get(self.header[0])
        return address_of((*calls, Step(header or self.header, "")))

    def __str__(self) -> str:
        is_all_of_it = self.header[0] == "locals" or (self.header[0], self.name) == ("output", "value")
        return self.owner if is_all_of_it else f"`{self.name}` of {self.owner}"


class Part(NamedTuple):
    """An argument or a nested block that may be where a part of an object is written."""

    range: Range
    arguments: list[Argument]
    """What it holds, and the `for_each` of each `dynamic` block around it."""
    has_the_indexes: bool


def member_of(steps: tuple[Step, ...], name: str) -> Member:
    """Of the block that the last step of an address names."""
    return Member(tuple(step.header[1] for step in steps[:-1]), steps[-1].header, name)


class Sources:
    """The text of one configuration."""

    def __init__(self, repository: Repository) -> None:
        self.repository = repository
        self._read: dict[tuple[Member, Argument], list[Member]] = {}
        self._variable_files = [parse(*each, "variables") for each in repository.variables.files.items()]

    def place(self, at: Range) -> Place:
        return Place(self.repository.shown(at.filename), at.position[0])

    def module(self, calls: Calls) -> Module | None:
        module = self.repository.tree.root
        for name in calls:
            if not module.calls.get(name):
                return None
            module = module.calls[name][0]
        return module

    def blocks(self, member: Member) -> list[Block]:
        """The block that it belongs to, and its overrides."""
        module = self.module(member.calls)
        return module.named(*member.header) if module else []

    def arguments(self, member: Member) -> list[Argument]:
        """The argument itself, or all that its blocks hold."""
        for block in reversed(self.blocks(member)):
            if member.name in block.arguments:
                return [block.arguments[member.name]]
            if nested := nested_blocks(block, member.name):
                return [each for top in nested for inner in top.walk() for each in inner.arguments.values()]
        return []

    def parts_at(self, member: Member, path: Path) -> list[Part]:
        """`path` leads from the member into its value."""
        for block in reversed(self.blocks(member)):
            if member.name in block.arguments or nested_blocks(block, member.name):
                return list(_parts(block, (member.name, *path), [], True))
        return []

    def assignments(self, variable: str) -> list[Argument]:
        """In the files of variables, of which the last wins."""
        return [each.arguments[variable] for each in self._variable_files if variable in each.arguments]

    def statement_about(self, block_type: str, steps: tuple[Step, ...]) -> Place | None:
        """The `moved`, `removed` or `import` block that names an instance, or a module that it is in."""
        for depth in range(len(steps)):
            module = self.module(member_of(steps[: depth + 1], "").calls)
            address = _KEYS.sub("", address_of(steps[depth:])) + "."
            for block in module.blocks(block_type) if module else ():
                named = block.expression("from" if block_type == "removed" else "to")
                if named and address.startswith(_KEYS.sub("", named.range.text.strip('"')) + "."):
                    return self.place(block.range)
        return None

    def members_at(self, file: str, position: tuple[int, int]) -> Iterator[tuple[Member, list[Argument]]]:
        """Once for each call of its module, with the arguments that are there: all, in a block's header."""
        path = self.repository.tree.from_root(file)
        for calls, module in self._modules():
            for top in module.files[path].blocks if path in module.files else ():
                if holds(top.range, position):
                    yield from self._members_in(calls, top, position)

    def upstream(self, start: Member, arguments: Iterable[Argument]) -> list[Member]:
        """All that some arguments of a member read, the nearest first."""
        found = dict.fromkeys(each for argument in arguments for each in self._read_by(start, argument))
        order = list(found)
        for member in order:
            for argument in self.arguments(member):
                for each in self._read_by(member, argument):
                    if each not in found:
                        found[each] = None
                        order.append(each)
        return order

    def may_be_secret(self, member: Member, arguments: Iterable[Argument]) -> bool:
        if (
            any(_MAKES_A_SECRET.search(each.range.text) for each in arguments)
            or member.header[0] == "ephemeral"
        ):
            return True
        if member.header[0] in RESOURCE_MODES:
            return member.name in self._secret_names(member.header)
        flags = [
            block.expression(name) for block in self.blocks(member) for name in ("sensitive", "ephemeral")
        ]
        is_declaration = member.header[0] in ("variable", "output")
        return is_declaration and any(flag and flag.range.text != "false" for flag in flags)

    def _secret_names(self, header: tuple[str, ...]) -> list[str]:
        schema = block_schema(self.repository.program, Step(header, ""))
        members = {**schema.get("attributes", {}), **schema.get("block_types", {})}
        return [name for name, each in members.items() if _is_sensitive(each)] or _SECRET_ATTRIBUTES.get(
            header[1], []
        )

    def _modules(self) -> Iterator[tuple[Calls, Module]]:
        pending: list[tuple[Calls, tuple[Module, ...]]] = [((), (self.repository.tree.root,))]
        for calls, way in pending:
            yield calls, way[-1]
            called = ((name, each[0]) for name, each in way[-1].calls.items() if each)
            pending += [((*calls, name), (*way, module)) for name, module in called if module not in way]

    def _members_in(
        self, calls: Calls, top: Block, position: tuple[int, int]
    ) -> Iterator[tuple[Member, list[Argument]]]:
        if top.type == "check":
            top = next((each for each in top.children("data") if holds(each.range, position)), top)
        members = {name: [each] for name, each in top.arguments.items()}
        for nested in top.blocks:
            inside = [each for block in nested.walk() for each in block.arguments.values()]
            members.setdefault(_name_of(nested), []).extend(inside)
        there = {
            name: [each for each in found if holds(each.range, position)] for name, found in members.items()
        }
        header = (top.type, *top.labels)
        for name, arguments in (there if any(there.values()) else members).items():
            if arguments:
                yield Member(calls, header, name), arguments
        if top.type == "variable" and top.labels:
            yield from ((each, self.arguments(each)) for each in self._variable(calls, top.labels[0]))

    def _read_by(self, member: Member, argument: Argument) -> list[Member]:
        if (member, argument) not in self._read:
            references = (names for each in descendants(argument.expression) if (names := _names(each)))
            self._read[member, argument] = [
                found for names in references for found in self._named(member, names)
            ]
        return self._read[member, argument]

    def _named(self, reader: Member, names: list[str]) -> list[Member]:
        calls = reader.calls
        match names:
            case ["local", name, *_]:
                return [Member(calls, ("locals",), name)]
            case ["var", name, *_]:
                return self._variable(calls, name)
            case ["each", *_]:
                return [reader._replace(name="for_each")]
            case ["self", *rest]:
                return self._resource(calls, reader.header, rest)
            case ["module", name, *rest]:
                called = self.module((*calls, name))
                outputs = (
                    [block.labels[0] for block in called.blocks("output") if block.labels] if called else []
                )
                read = [Member((*calls, name), ("output", each), "value") for each in _chosen(outputs, rest)]
                return [*read, *(Member(calls, ("module", name), each) for each in REPETITIONS)]
            case [mode, type_name, name, *rest] if mode in RESOURCE_MODES:
                return self._resource(calls, (mode, type_name, name), rest)
            case [type_name, name, *rest] if self.blocks(Member(calls, ("resource", type_name, name), "")):
                return self._resource(calls, ("resource", type_name, name), rest)
            case _:
                return []

    def _variable(self, calls: Calls, name: str) -> list[Member]:
        declared = [Member(calls, ("variable", name), each) for each in ("type", "nullable", "default")]
        if not calls:
            return declared
        given = Member(calls[:-1], ("module", calls[-1]), name)
        return [given, *declared[: 2 if self.arguments(given) else 3]]

    def _resource(self, calls: Calls, header: tuple[str, ...], names: list[str]) -> list[Member]:
        blocks = self.blocks(Member(calls, header, ""))
        written = [name for block in blocks for name in (*block.arguments, *map(_name_of, block.blocks))]
        if header[1:2] == ("terraform_data",) and "output" in names:
            names = [*names, "input"]
        # What a data source computes follows from all its arguments.
        read = [*(names or ["id", *self._secret_names(header)]), *REPETITIONS]
        read += written if header[0] != "resource" or not names else []
        return [Member(calls, header, name) for name in dict.fromkeys(read)]


def nested_blocks(block: Block, name: str) -> list[Block]:
    """Static and `dynamic` ones."""
    return [each for each in block.blocks if _name_of(each) == name]


def _parts(block: Block, path: Path, around: list[Argument], has_the_indexes: bool) -> Iterator[Part]:
    name, rest = str(path[0]), path[1:]
    if argument := block.arguments.get(name):
        yield Part(argument.range, [argument, *around], has_the_indexes)
    for index, nested in enumerate(nested_blocks(block, name)):
        keys = (index, *nested.labels[:1]) if nested.type != "dynamic" else ()
        is_keyed = bool(rest) and (
            isinstance(rest[0], int) or (nested.type != "dynamic" and bool(nested.labels))
        )
        fits = has_the_indexes and (not is_keyed or rest[0] in keys)
        if inner := rest[is_keyed:]:
            repeating = (
                [nested.arguments["for_each"]]
                if nested.type == "dynamic" and "for_each" in nested.arguments
                else []
            )
            for body in nested.children("content") if nested.type == "dynamic" else [nested]:
                yield from _parts(body, inner, [*repeating, *around], fits)
        else:
            inside = [each for part in nested.walk() for each in part.arguments.values()]
            yield Part(nested.range, [*inside, *around], fits)


def holds(at: Range, position: tuple[int, int]) -> bool:
    return at.position <= position < at.source.position(at.end)


def _name_of(block: Block) -> str:
    return block.labels[0] if block.type == "dynamic" and block.labels else block.type


def _chosen(outputs: list[str], names: list[str]) -> list[str]:
    return next(([name] for name in names[:2] if name in outputs), outputs)


def _is_sensitive(schema: object) -> bool:
    return isinstance(schema, dict) and (
        schema.get("sensitive") is True or any(map(_is_sensitive, schema.values()))
    )


def _names(expression: nodes.Expression) -> list[str]:
    """Of a reference: its first name, and those of the attributes that it reads."""
    if not (isinstance(expression, nodes.Traversal) and isinstance(expression.source, nodes.Variable)):
        return []
    return [expression.source.name, *_step_names(expression.steps)]


def _step_names(steps: list[nodes.Step]) -> Iterator[str]:
    for step in steps:
        if isinstance(step, nodes.Splat):
            yield from _step_names(step.each)
        elif name := step.name if isinstance(step, nodes.Attribute) else literal(step.key):
            yield name
