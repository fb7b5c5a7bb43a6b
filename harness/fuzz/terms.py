"""Generated source text as a tree, which knows the smaller texts that it can become."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from operator import is_


@dataclass(frozen=True)
class Term:
    parts: "tuple[Term | str, ...]"
    label: str = ""
    """The function or construct, by which findings are told apart."""
    stand_ins: tuple[str, ...] = ()
    """Simple texts that fit the same place. A term that has them is an expression."""
    separator: str | None = None
    """A term that has one is a series, any part of which can be left out."""

    @cached_property
    def text(self) -> str:
        return (self.separator or "").join(map(_text, self.parts))

    def walk(self) -> "Iterator[Term]":
        yield self
        for part in self.parts:
            if isinstance(part, Term):
                yield from part.walk()

    def labels(self) -> frozenset[str]:
        return frozenset(term.label for term in self.walk() if term.label)

    def replacing(self, old: "Term", new: "Term") -> "Term":
        if self is old:
            return new
        parts = tuple(part if isinstance(part, str) else part.replacing(old, new) for part in self.parts)
        # What is untouched stays the same object, so that steps go on sharing it.
        return self if all(map(is_, parts, self.parts)) else replace(self, parts=parts)

    def without(self, item: str) -> "Term":
        """Less each block or argument that has this text."""
        if item not in self.text:
            return self
        kept = (part for part in self.parts if not (isinstance(self, Body) and _text(part) == item))
        return replace(
            self, parts=tuple(part if isinstance(part, str) else part.without(item) for part in kept)
        )

    def reductions(self) -> "Iterator[Term]":
        """Each shorter term that one change gives."""
        if self.stand_ins:
            inner = [term for term in self.walk() if term.stand_ins]
            simple = [Term((text,), stand_ins=self.stand_ins) for text in self.stand_ins]
            yield from (term for term in (*simple, *inner) if len(term.text) < len(self.text))
        for index, part in enumerate(self.parts):
            before, after = self.parts[:index], self.parts[index + 1 :]
            if self.separator is not None:
                yield replace(self, parts=before + after)
            if isinstance(part, Term):
                yield from (replace(self, parts=(*before, smaller, *after)) for smaller in part.reductions())


class Body(Term):
    """A series of blocks and arguments."""

    def item_texts(self) -> list[str]:
        return [_text(part) for part in self.parts]


def _text(part: Term | str) -> str:
    return part if isinstance(part, str) else part.text


_SIMPLEST = ("0", "1", '""', '"a"', "[]", "{}", "true", "null")


def expression(*parts: Term | str, label: str = "") -> Term:
    return Term(parts, label, _SIMPLEST)


def plain(*parts: Term | str, label: str = "") -> Term:
    return Term(parts, label)


def series(parts: Iterable[Term | str], separator: str = ", ") -> Term:
    return Term(tuple(parts), separator=separator)


def call(name: str, *arguments: Term | str) -> Term:
    return expression(f"{name}(", series(arguments), ")", label=name)


def quoted(text: str) -> Term:
    """A string literal, from which characters can be dropped."""
    characters = [_escaped(character, text[index + 1 : index + 2]) for index, character in enumerate(text)]
    return expression('"', series(characters, ""), '"')


def _escaped(character: str, following: str) -> str:
    if character in '"\\':
        return "\\" + character
    if character in "\n\r\t":
        return character.encode("unicode_escape").decode()
    if not character.isprintable() or (character in "$%" and following == "{"):
        return f"\\u{ord(character):04x}" if ord(character) <= 0xFFFF else f"\\U{ord(character):08x}"
    return character
