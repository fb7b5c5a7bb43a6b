"""The causes of a difference, for people and as JSON."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from harness.explain.findings import Finding
from harness.explain.text import finding_lines
from harness.notation import path_text
from harness.plans.causes import Cause, Effect
from harness.plans.changes import Document, resource_changes
from harness.plans.messages import diagnostic_lines
from harness.plans.origins import Origin
from harness.plans.readable import totals
from harness.plans.secrets import Secrets
from harness.plans.sources import Place, Sources
from harness.plans.values import Difference, Planned, has_secret, is_wholly_known, line_text, plain
from harness.providers.schema import RESOURCES
from harness.wording import shorten

_HEADINGS = {
    "error": "New errors",
    "delete": "Deleted",
    "replace": "Replaced",
    "forget": "Forgotten",
    "update": "Updated in place",
    "create": "Created",
    "move": "Moved",
    "import": "Imported",
    "read": "Data sources with other arguments",
    "output": "Outputs",
}
_SIGNS = {"delete": "-", "replace": "-/+", "forget": ".", "update": "~", "create": "+", "read": "<="}
_MOST_ORIGINS = 4
_WIDTH = 100
_LONGEST_VALUE = 2000


@dataclass(frozen=True, slots=True)
class Report:
    causes: Sequence[Cause]
    sources: Sources
    secrets: Secrets

    def lines(self) -> Iterator[str]:
        told: list[Finding] = []
        for action, same in groupby(self.causes, key=lambda cause: cause.action):
            causes = list(same)
            addresses = {effect.address for cause in causes for effect in cause.effects}
            yield f"{_HEADINGS[action]} ({len(addresses) or len(causes)})"
            for group in _by_origins(causes):
                findings = [each for cause in group for each in cause.findings if each not in told]
                findings = [each for index, each in enumerate(findings) if each not in findings[:index]]
                told += findings
                body = [line for cause in group for line in self._cause_lines(cause)]
                body += self._origin_lines(group)
                body += ["Behind it:"] if findings else []
                body += [
                    f"  {self.secrets.scrubbed(line)}" for each in findings for line in finding_lines(each)
                ]
                yield from ("", *(f"  {line}" for line in body))
            yield ""

    def as_json(self) -> list[dict[str, object]]:
        return [
            {
                "action": cause.action,
                "summary": cause.summary,
                **({"detail": cause.error.detail} if cause.error else {}),
                **place_json(cause.place),
                "in": "before" if cause.is_in_old else "after",
                "argument": cause.argument,
                "instances": [_effect_json(each) for each in cause.effects],
                "origins": [
                    {"summary": each.what, **place_json(each.place), "values": _values_json(each.values)}
                    for each in cause.origins
                ],
                "findings": [
                    {
                        "kind": each.kind,
                        "summary": each.message,
                        "detail": "\n".join(each.details),
                        **place_json(Place(self.sources.repository.shown(each.file), each.line)),
                    }
                    for each in cause.findings
                ],
            }
            for cause in self.causes
        ]

    def ending(self, plan: Document) -> Iterator[str]:
        changes = [each for each in resource_changes(plan) if not each.does_nothing]
        if any(cause.action == "read" for cause in self.causes):
            yield "Those data sources give fixed values here, so what they would change is not shown."
        played = self.sources.repository.program.providers.values()
        unruled = {
            name for each in played for name in each.schema.get(RESOURCES, {}) if name not in each.replace
        }
        if any(each.action == "update" and each.steps[-1].header[1] in unruled for each in changes):
            yield "A real provider may replace what is updated here: give `replace` with --providers."
        yield totals(changes) if self.causes else "No changes."

    def _cause_lines(self, cause: Cause) -> Iterator[str]:
        if cause.error:
            yield from diagnostic_lines(cause.error, self.sources, self.secrets)
            return
        place = f"{cause.place}{' (before)' if cause.is_in_old else ''}: " if cause.place else ""
        yield place + cause.summary
        by_values: dict[tuple[str, ...], list[Effect]] = defaultdict(list)
        for effect in cause.effects:
            by_values[tuple(self._value_lines(effect.values))].append(effect)
        for values, effects in by_values.items():
            for each in effects if cause.action != "output" else ():
                moved = f"{each.moved_from} -> " if cause.action == "move" else ""
                yield "  " + " ".join(filter(None, [_SIGNS.get(cause.action), moved + each.address]))
            yield from (f"{'  ' if cause.action == 'output' else '      '}{line}" for line in values)

    def _origin_lines(self, causes: list[Cause]) -> Iterator[str]:
        origins = causes[0].origins
        subject = "It depends" if len(causes) == 1 else "They depend"
        # A variable that is not declared sensitive may still be given to a sensitive argument.
        is_secret = has_secret(
            [each.after for cause in causes for effect in cause.effects for each in effect.values]
        )
        for index, origin in enumerate(origins[:_MOST_ORIGINS]):
            yield f"{'  and' if index else subject} on {origin.what}, at {origin.place}"
            yield from (f"      {line}" for line in self._value_lines(() if is_secret else origin.values))
        if len(origins) > _MOST_ORIGINS:
            yield f"  and on {len(origins) - _MOST_ORIGINS} more, which --json lists"

    def _value_lines(self, values: Sequence[Difference]) -> Iterator[str]:
        for path, *sides in values:
            name = path_text(path).removeprefix(".")
            before, after = (self._text(each) for each in sides)
            noun = "for_each keys" if path == ("for_each",) else name
            if len(noun + before + after) <= _WIDTH:
                yield f"{noun}: {before} -> {after}"
            else:
                yield from (f"{noun}:", f"  before: {before}", f"  after:  {after}")

    def _text(self, value: Planned) -> str:
        return shorten(line_text(self.secrets.concealed(value)), _LONGEST_VALUE)


def _by_origins(causes: list[Cause]) -> list[list[Cause]]:
    """Those that depend on the same edits stand together."""
    groups: dict[object, list[Cause]] = defaultdict(list)
    for index, cause in enumerate(causes):
        groups[frozenset(map(_identity, cause.origins)) or index].append(cause)
    return list(groups.values())


def _identity(origin: Origin) -> object:
    return origin.what, origin.place


def place_json(place: Place | None) -> dict[str, object]:
    return {"at": place and str(place), "file": place and place.file, "line": place and place.line}


def _effect_json(effect: Effect) -> dict[str, object]:
    return {"address": effect.address, "moved_from": effect.moved_from, "values": _values_json(effect.values)}


def _values_json(values: Sequence[Difference]) -> list[dict[str, object]]:
    return [
        {"path": path, "before": plain(before), "after": plain(after), "unknown": not is_wholly_known(after)}
        for path, before, after in values
    ]
