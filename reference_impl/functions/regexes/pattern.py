"""Finding and replacing as Go does, on RE2."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple, TypeAlias

from reference_impl import limits
from reference_impl.changes.functions import REGEX_UNICODE_CLASS_NAMES
from reference_impl.functions.regexes.classes import InvalidPattern
from reference_impl.functions.regexes.dialect import to_re2
from reference_impl.releases import Release
from reference_impl.unicode.characters import word_class

Match: TypeAlias = Any
"""RE2's match, over UTF-8."""

# RE2 compiles a Unicode class to bytes, so `\pL{1,1000}` needs far more than its default.
_PROGRAM_BYTES = 64 << 20
_STATES_PER_STEP = 512
_MOST_REPEATS = 1000
_GROUP_NUMBER = re.compile("0|[1-9][0-9]{0,8}")


class Pattern(NamedTuple):
    program: Any
    names: list[str]
    """Of each group in order, and "" for one with no name. Names may repeat."""
    states: int
    """About how many ways of matching RE2 may have to follow at once, at each byte."""

    def matches(self, text: bytes) -> Iterator[Match]:
        """Every match, less an empty one that touches the match before."""
        limits.spend(len(text) // limits.CHARACTERS_PER_STEP + len(text) * self.states // _STATES_PER_STEP)
        position, previous_end = 0, -1
        while position <= len(text) and (match := self.program.search(text, position)):
            limits.spend(1 + len(self.names))
            start, end = match.span()
            # `\B` holds for RE2 between the bytes of one character.
            inside_character = start < len(text) and text[start] & 0xC0 == 0x80
            if end != previous_end and not inside_character:
                yield match
            position, previous_end = end + (start == end), end

    def replace(self, text: str, template: str) -> str:
        source = text.encode()
        literals, references = self._parse_template(template)
        pieces, position = [], 0
        for match in self.matches(source):
            expansion = [source[position : match.start()], literals[0]]
            for groups, literal in zip(references, literals[1:], strict=True):
                captured = (match.group(group) for group in groups)
                expansion += next((each for each in captured if each is not None), b""), literal
                limits.spend(1 + len(expansion[-2]) // limits.CHARACTERS_PER_STEP)
            limits.spend_on_text(len(template))
            pieces += expansion
            position = match.end()
        return b"".join([*pieces, source[position:]]).decode()

    def _parse_template(self, template: str) -> tuple[list[bytes], list[list[int]]]:
        """The text around the references, and for each reference the groups that it may mean."""
        name = f"(?:{word_class(template)}|_)++"
        first, *rest = re.split(rf"\$(\$|{name}|\{{{name}\}})", template)
        literals, references = [first.encode()], []
        for reference, literal in zip(rest[::2], rest[1::2], strict=True):
            references.append(self._groups_called(reference.strip("{}")))
            literals.append(("$" + literal if reference == "$" else literal).encode())
        return literals, references

    def _groups_called(self, name: str) -> list[int]:
        if _GROUP_NUMBER.fullmatch(name):
            return [int(name)] if int(name) <= len(self.names) else []
        return [group for group, each in enumerate(self.names, 1) if each == name]


def compile_pattern(source: str, release: Release) -> Pattern:
    """Raises InvalidPattern."""
    has_names = r"\p" in source or r"\P" in source
    return _compiled(source, has_names and not release.has(REGEX_UNICODE_CLASS_NAMES))


@lru_cache(maxsize=128)
def _compiled(source: str, exact_names: bool) -> Pattern:
    import re2

    limits.spend(len(source) // 2)
    rewritten, names = to_re2(source, exact_names=exact_names)
    options = re2.Options()
    options.log_errors = False
    options.max_mem = _PROGRAM_BYTES
    try:
        program = re2.compile(rewritten.encode(), options)
    except re2.error as failure:
        problem = failure.args[0].decode(errors="replace").partition(":")[0]
    else:
        limits.spend(program.programsize // 16)
        atoms = len(source) * (_MOST_REPEATS if "{" in source else 1)
        return Pattern(program, names, min(program.programsize, atoms))
    if problem.startswith("pattern too large"):
        raise limits.Exhausted("A regular expression is too large to compile.")
    raise InvalidPattern(problem)
