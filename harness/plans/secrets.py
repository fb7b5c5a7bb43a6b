"""Sensitive text that turns up where Terraform has not marked it, as when a provider echoes an argument."""

import json
from collections.abc import Iterable, Iterator
from decimal import Decimal

from harness.exact_json import number_text
from harness.plans.changes import Document, data_sources, output_changes, resource_changes, root_variables
from harness.plans.values import HIDDEN, Planned, Sensitive, parts

# Shorter text is too common to hide wherever it stands alone, or inside other text.
_SHORTEST_ALONE = 4
_SHORTEST_INSIDE = 8


class Secrets:
    def __init__(self, plans: Iterable[Document | None], given: Iterable[str] = ()) -> None:
        """`given` is the text that the user gave to sensitive variables."""
        texts = {*given, *(text for plan in plans if plan for text in _secret_texts(plan))}
        self._texts = {text for text in texts if len(text) >= _SHORTEST_ALONE}
        self._long = [text for text in self._texts if len(text) >= _SHORTEST_INSIDE]

    def concealed(self, value: Planned) -> Planned:
        match value:
            case dict():
                if any(secret in key for key in value for secret in self._long if not key.isidentifier()):
                    return Sensitive(value)
                return {name: self.concealed(each) for name, each in value.items()}
            case list():
                return [self.concealed(each) for each in value]
            case str() | Decimal():
                text = _text(value)
                reveals = text in self._texts or any(secret in text for secret in self._long)
                return Sensitive(value) if reveals else value
            case _:
                return value

    def scrubbed(self, message: str) -> str:
        for text in sorted(self._texts, key=len, reverse=True):
            message = message.replace(text, HIDDEN).replace(
                json.dumps(text, ensure_ascii=False)[1:-1], HIDDEN
            )
        return message


def _secret_texts(plan: Document) -> Iterator[str]:
    values = [*root_variables(plan).values(), *data_sources(plan).values()]
    values += [side for each in resource_changes(plan) for side in (each.before, each.after)]
    # An output that holds one secret is sensitive as a whole, so only a lone string counts.
    values += [
        side
        for each in output_changes(plan)
        for side in (each.before, each.after)
        if isinstance(side, Sensitive) and isinstance(side.value, str)
    ]
    for secret in parts(values):
        if isinstance(secret, Sensitive):
            yield from (_text(leaf) for leaf in parts(secret) if isinstance(leaf, str | Decimal))


def _text(leaf: str | Decimal) -> str:
    return leaf if isinstance(leaf, str) else number_text(leaf)
