"""Parsing YAML with libyaml, adjusted to the older version of it from which Terraform's parser descends."""

import re
import sys
from collections.abc import Iterator
from itertools import islice
from typing import Any, TypeAlias

from reference_impl import limits
from reference_impl.functions.declaration import FunctionError

Event: TypeAlias = Any

_ESCAPE = re.compile(r"\\.", re.DOTALL)
_DEEPEST = 1000
"""libyaml's time grows with the square of the nesting. Only some of its builds stop there themselves."""


class _TooDeep(limits.Exhausted):
    def __init__(self) -> None:
        super().__init__(f"The YAML is nested more than {_DEEPEST:,} deep.")


def parse_events(source: str) -> list[Event]:
    """What only the older parser takes for plain text is respelled for libyaml, and restored afterwards."""
    import yaml

    colon, byte_order_mark = islice(_unused_characters(source), 2)
    originals = str.maketrans(colon + byte_order_mark, ":\ufeff")
    text = source.lstrip("\ufeff").replace("\ufeff", byte_order_mark)
    while True:
        limits.spend_on_text(len(text))
        try:
            return list(_checked_events(text, originals))
        except yaml.MarkedYAMLError as failure:
            mark: Any = failure.problem_mark
            before, rest = text[: mark.index], text[mark.index :]
            if failure.problem == "found unexpected ':'":
                text = before + colon + rest[1:]
            elif failure.problem == "found unknown escape character" and rest.startswith("\\'"):
                text = before + rest[1:]
            elif failure.problem == "exceeded maximum nesting depth":
                raise _TooDeep from None
            else:
                raise refusal(str(failure.problem), mark) from None
        except yaml.YAMLError:
            raise FunctionError("YAML does not allow control characters") from None


def refusal(problem: str, mark: Any) -> FunctionError:
    return FunctionError(f"{problem} at line {mark.line + 1}, column {mark.column + 1} of the YAML")


def _unused_characters(text: str) -> Iterator[str]:
    used = set(text)
    return (each for each in map(chr, range(sys.maxunicode - 2, 0, -1)) if each not in used)


def _checked_events(text: str, originals: dict[int, int]) -> Iterator[Event]:
    """Refuses what only the newer parser accepts."""
    import yaml

    open_in_flow_style = [False]
    for event in yaml.parse(text, Loader=yaml.CBaseLoader):
        limits.spend(1)
        match event:
            case yaml.ScalarEvent():
                _check_scalar(event, text, in_flow=open_in_flow_style[-1])
                event.value = event.value.translate(originals)
            case yaml.CollectionStartEvent():
                open_in_flow_style.append(bool(event.flow_style))
                if len(open_in_flow_style) > _DEEPEST:
                    raise _TooDeep
            case yaml.CollectionEndEvent():
                open_in_flow_style.pop()
            case yaml.DocumentStartEvent(version=(1, 2)):
                raise refusal("only version 1.1 can be asked for", event.start_mark)
        yield event


def _check_scalar(event: Event, text: str, *, in_flow: bool) -> None:
    if in_flow and not event.style and "?" in event.value:
        raise refusal("inside brackets, a scalar with a ? needs quotes", event.start_mark)
    if event.tag and not (event.value or event.style) and text.startswith(",", event.end_mark.index):
        raise refusal("a comma after a tag is read as part of it", event.start_mark)
    if event.style == '"' and "\\/" in _ESCAPE.findall(text, event.start_mark.index, event.end_mark.index):
        raise refusal("a slash cannot be escaped", event.start_mark)
