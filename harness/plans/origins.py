"""What is different in the new configuration, among all that an argument is computed from."""

import functools
import posixpath
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Mapping
from itertools import takewhile
from operator import eq, itemgetter
from typing import NamedTuple

from harness.plans.changes import Change, Document, root_variables
from harness.plans.sources import Member, Place, Sources, member_of
from harness.plans.values import Difference, differences
from harness.repository.blocks import Argument, Block, is_configuration


class Origin(NamedTuple):
    what: str
    """As in "it depends on the edit to local.name"."""
    place: Place | None
    values: tuple[Difference, ...] = ()


class Origins:
    def __init__(
        self, old: Sources, new: Sources, plans: tuple[Document, Document], changes: Iterable[Change]
    ) -> None:
        self._old, self._new = old, new
        self._variables = root_variables(plans[0]), root_variables(plans[1])
        self._made_anew = {
            member_of(each.steps, ""): "replacement" if each.action == "replace" else "creation"
            for each in changes
            if each.action in ("create", "replace")
        }
        self._edited_files = _edited_files(old.repository.originals, new.repository.originals)
        self._answers: dict[object, tuple[Origin, ...]] = {}

    def is_edited(self, member: Member) -> bool:
        """What has only just been declared is no edit: the edit is in whatever now reads it."""
        old, new = self._old.arguments(member), self._new.arguments(member)
        was_there = old if member.header == ("locals",) else self._old.blocks(member)
        return bool(was_there) and list(map(_words, old)) != list(map(_words, new))

    def renamed(self, gone: Member) -> Member | None:
        """The new block that has all the same arguments as one that is gone, if there is just one."""
        module, kind = self._new.module(gone.calls), gone.header[:-1]
        fresh = [
            gone._replace(header=(block.type, *block.labels))
            for block in (module.blocks(kind[0]) if module else ())
            if (block.type, *block.labels[:-1]) == kind
        ]
        alike = {
            each
            for each in fresh
            if not self._old.blocks(each)
            and _all_words(self._new.blocks(each)) == _all_words(self._old.blocks(gone))
        }
        return alike.pop() if len(alike) == 1 else None

    def touches(self, member: Member, arguments: list[Argument]) -> bool:
        return bool(self._edited(member, arguments) or self.behind(member, arguments))

    def behind(
        self, member: Member, arguments: list[Argument], *, is_unknown: bool = False
    ) -> tuple[Origin, ...]:
        """The nearest first. `is_unknown` says that the plan does not know the value of the arguments."""
        question = member, tuple(arguments), is_unknown
        if question not in self._answers:
            found = list(self._files_read(arguments))
            for each in self._new.upstream(member, arguments):
                if each != member:
                    found += self._origins_in(each, is_unknown)
            self._answers[question] = tuple({(each.what, each.place): each for each in found}.values())
        return self._answers[question]

    def _origins_in(self, member: Member, is_unknown: bool) -> Iterator[Origin]:
        arguments, blocks = self._new.arguments(member), self._new.blocks(member)
        if not blocks:
            return
        place = self._new.place((self._edited(member, arguments) or arguments or blocks)[0].range)
        if (member.calls, member.header[0], member.name) == ((), "variable", "default"):
            yield from self._root_variable(member, place)
        elif self.is_edited(member):
            yield Origin(f"the edit to {member}", place)
        elif is_unknown and not arguments and (event := self._made_anew.get(member._replace(name=""))):
            yield Origin(f"the {event} of {member.owner}", place)
        yield from self._files_read(arguments)

    def _edited(self, member: Member, arguments: list[Argument]) -> list[Argument]:
        earlier = set(map(_words, self._old.arguments(member)))
        return [each for each in arguments if _words(each) not in earlier]

    def _root_variable(self, member: Member, declared_at: Place) -> Iterator[Origin]:
        name = member.header[1]
        old, new = self._variables
        assigned = self._new.assignments(name)
        place = self._new.place(assigned[-1].range) if assigned else declared_at
        if name in old and name in new:
            if values := tuple(differences(old[name], new[name], ("var", name))):
                yield Origin(f"the new value of var.{name}", place, values)
        elif self.is_edited(member) or [*map(_words, assigned)] != [
            *map(_words, self._old.assignments(name))
        ]:
            yield Origin(f"the new value of var.{name}", place)

    def _files_read(self, arguments: list[Argument]) -> Iterator[Origin]:
        for path, line in self._edited_files.items():
            name = posixpath.basename(path)
            if any(f'/{name}"' in each.range.text or f'"{name}"' in each.range.text for each in arguments):
                file = posixpath.relpath(f"/{path}", f"/{self._new.repository.program.root}")
                yield Origin("the edit to a file that it reads", Place(file, line))


@functools.lru_cache(maxsize=4096)
def _words(argument: Argument) -> str:
    """Formatting and comments are no edit."""
    at = argument.range
    first, last = (bisect_left(at.source.tokens, each, key=itemgetter(1)) for each in (at.start, at.end))
    words = (at.source.text[start:end].strip("\r\n") for _, start, end in at.source.tokens[first:last])
    return "\0".join(word for word in words if word not in ("", ","))


def _all_words(blocks: list[Block]) -> list[str]:
    return sorted(_words(each) for top in blocks for block in top.walk() for each in block.arguments.values())


def _edited_files(old: Mapping[str, str], new: Mapping[str, str]) -> dict[str, int]:
    """Each file that is not configuration, with the first line that differs."""
    return {
        path: 1 + sum(1 for _ in takewhile(bool, map(eq, old[path].split("\n"), text.split("\n"))))
        for path, text in new.items()
        if old.get(path, text) != text and not is_configuration(posixpath.basename(path))
    }
