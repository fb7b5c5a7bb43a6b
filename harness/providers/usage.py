"""Which of a provider's types and functions some files use.

The files are searched for words and not parsed, so that broken ones are served too. A word that might name a
type counts: one type too many costs little, and one too few would look like a type that does not exist.
"""

import difflib
import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from harness.observation import Json
from harness.program import Provider
from harness.providers.schema import (
    DATA_SOURCES,
    EPHEMERALS,
    FUNCTIONS,
    PREFIXES,
    RESOURCES,
    Schema,
    section_and_name,
)

_NAMING_TYPES = (".tf", ".tofu", ".tf.json", ".tofu.json", ".tfstate")
_KEYWORDS = {"resource": RESOURCES, "data": DATA_SOURCES, "ephemeral": EPHEMERALS}
_ESCAPE = re.compile(r"\\u([0-9a-fA-F]{4})|\\U(000[0-9a-fA-F]{5})|\\[nrt]")
_MENTION = re.compile(
    r"""(?:(?P<keyword>resource|data|ephemeral)(?:[ \t]+"?|[ \t]*"|\.)(?!(?:resource|data|ephemeral)\b))?
        (?P<name>[\w-]+)(?P<dot>\.)?""",
    re.VERBOSE,
)
_WORD = re.compile(r"[\w-]+")


@dataclass(frozen=True, slots=True)
class Usage:
    words: Mapping[str, set[str]]
    """For each section of a schema, the words that may name one of its members."""
    declared: Mapping[str, set[str]]
    """Those of them that follow `resource`, `data` or `ephemeral`."""

    @classmethod
    def of(cls, trees: Iterable[Mapping[str, str]]) -> "Usage":
        usage = cls(defaultdict(set), defaultdict(set))
        for path, text in {each for tree in trees for each in tree.items()}:
            text = _ESCAPE.sub(lambda found: chr(int(found[1] or found[2] or "20", 16)), text)
            if "::" in text:
                usage.words[FUNCTIONS].update(_WORD.findall(text))
            if path.endswith(_NAMING_TYPES):
                usage._note_types(text)
        return usage

    def _note_types(self, text: str) -> None:
        for keyword, name, dot in set(_MENTION.findall(text)):
            if keyword:
                self.declared[_KEYWORDS[keyword]].add(name)
            for section in [_KEYWORDS[keyword]] if keyword else [RESOURCES] if dot else PREFIXES:
                self.words[section].add(name)

    def names_in(self, schema: Schema) -> dict[str, set[str]]:
        names = {
            section: members.keys() & self.words[section] for section, members in schema.sections.items()
        }
        # For a type that does not exist, Terraform suggests one of another kind or with a like name.
        for section in PREFIXES:
            members = schema.sections[section]
            for missing in self.declared[section] - members.keys():
                family = missing.partition("_")[0] + "_"
                alike = [name for name in members if name.startswith(family)]
                names[section].update(difflib.get_close_matches(missing[:200], alike, cutoff=0.85))
                for other in PREFIXES:
                    names[other].update(schema.sections[other].keys() & {missing})
        return names


def trimmed(
    schema: Schema,
    usage: Usage,
    values: Mapping[str, Mapping[str, Json]],
    replace: Mapping[str, Sequence[str]],
) -> Provider:
    """The provider with only the types that are used. `values` and `replace` are already checked."""
    names = usage.names_in(schema)

    def is_used(type_name: str) -> bool:
        section, name = section_and_name(type_name)
        return name in names[section]

    return Provider(
        schema.entry(names),
        {type_name: each for type_name, each in values.items() if is_used(type_name)},
        {type_name: tuple(each) for type_name, each in replace.items() if is_used(type_name)},
    )
