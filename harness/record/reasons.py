"""Saying in plain words how one observation departs from another."""

import re
from collections.abc import Iterable, Iterator, Sequence

from harness.compare.consequences import Trail, causes_first
from harness.compare.diagnostics import of_severity, position_text
from harness.compare.divergences import Divergence, Sighting, describe
from harness.compare.spots import SECTION_KINDS, Lens, Spot
from harness.compare.steps import differences
from harness.expectation import Expectation
from harness.observation import Diagnostic, Step
from harness.wording import counted, shorten

_WHILE = {"validate": "while validating", "plan": "while planning", "apply": "while applying"}
_LACKS = {
    "Call to unknown function": (r'no function named "([^"]+)"', "has no function `{}`"),
    "Unsupported block type": (r'Blocks of type "([^"]+)"', "does not accept `{}` blocks here"),
    "Unsupported argument": (r'argument named "([^"]+)"', "does not accept the argument `{}` here"),
    "Invalid resource type": (r'resource type "([^"]+)"', "has no resource type `{}`"),
}
_GENERATED = re.compile(
    r"(In step \d+, )?(reports `|has no (function|resource type) `|does not (accept|report|warn|crash|know)"
    r"|gives `|gives no `|warns `|plans |knows `|succeeds[,.]|crashes\.$|fails[.:]|marks `|leaves `)",
    re.IGNORECASE,
)
_MOST_CLAUSES = 3
_LONGEST_QUOTE = 70


def reason_for(
    steps: Sequence[Step], usual: Sequence[Step], expectations: Sequence[Expectation | None], lens: Lens
) -> str:
    """What `steps` do that the `usual` ones, if known, do not. The expectations say what may vary."""
    rows = enumerate(zip(steps, usual, expectations, strict=False))
    spots = [(index, spot) for index, row in rows for spot in differences(*row, lens=lens)]
    causes, _ = causes_first(spots, Trail(steps, usual, lens))
    sentences = []
    for index, step in enumerate(steps):
        here = [spot for at, spot in causes if at == index]
        clauses = list(dict.fromkeys(_clauses(step, usual[index] if usual else None, here, lens)))
        if more := len(clauses[_MOST_CLAUSES:]):
            clauses[_MOST_CLAUSES:] = [f"differs in {counted(more, 'more way')}"]
        if text := "; ".join(clauses):
            sentences.append((index + 1, text))
    if len(steps) == 1:
        return "".join(f"{text[0].upper()}{text[1:]}." for _, text in sentences)
    later = " Later steps differ too." if sentences[1:] else ""
    return "".join(f"In step {number}, {text}.{later}" for number, text in sentences[:1])


def is_generated(reason: str) -> bool:
    """Such a reason describes one observation, and is worth nothing once that has changed."""
    return _GENERATED.match(reason) is not None


def says_as_much(steps: Sequence[Step], others: Sequence[Step]) -> bool:
    """A release that gives no diagnostics resembles any failure, but no one reason is true of both."""
    return [each.diagnostics is None for each in steps] == [each.diagnostics is None for each in others]


def _clauses(step: Step, usual: Step | None, spots: list[Spot], lens: Lens) -> Iterator[str]:
    if usual is None or usual.status != step.status:
        yield from _status_clauses(step, usual)
        return
    for each in describe(1, list(map(Sighting, spots)), None, step, usual, lens):
        if each.path == "errors":
            yield from _error_clauses(of_severity(step, "error"), of_severity(usual, "error"))
        elif each.path == "warnings":
            yield from _warning_clauses(step, usual)
        # Where the errors differ, whatever else does only follows from that.
        elif Spot("error") not in spots:
            yield _reading_clause(each)


def _status_clauses(step: Step, usual: Step | None) -> Iterator[str]:
    if step.status == "crash":
        yield "crashes"
    elif step.status == "ok":
        errors = of_severity(usual, "error") if usual else []
        yield f"succeeds, and does not report {_summaries(errors)}" if errors else "succeeds"
    elif errors := of_severity(step, "error"):
        yield from map(_new_error, errors)
    else:
        said = " ".join((step.detail or "").split()).removeprefix("Error: ")
        yield f"fails: `{shorten(said, 2 * _LONGEST_QUOTE)}`" if said else "fails"


def refused_name(error: Diagnostic) -> str | None:
    """The function, block, argument or resource type that the error says there is none of."""
    found = error.summary in _LACKS and re.search(_LACKS[error.summary][0], " ".join(error.detail.split()))
    return found[1] if found else None


def _new_error(error: Diagnostic) -> str:
    if name := refused_name(error):
        return _LACKS[error.summary][1].format(name)
    return f"reports {_quoted(error.summary)} {_WHILE[error.phase]}"


def _error_clauses(ours: list[Diagnostic], theirs: list[Diagnostic]) -> Iterator[str]:
    our_summaries, their_summaries = ({each.summary for each in side} for side in (ours, theirs))
    new = [each for each in ours if each.summary not in their_summaries]
    gone = [each for each in theirs if each.summary not in our_summaries]
    clauses = list(dict.fromkeys(map(_new_error, new)))
    if gone and clauses and clauses[-1].startswith("reports"):
        clauses[-1] += f", in place of {_summaries(gone)}"
    elif gone and not clauses:
        clauses.append(f"does not report {_summaries(gone)}")
    yield from clauses
    for summary in sorted(our_summaries & their_summaries):
        here, there = ([each for each in side if each.summary == summary] for side in (ours, theirs))
        if contrast := _contrast(here, there):
            yield (
                _new_error(here[0]) if _lacks_more(here, there) else f"reports {_quoted(summary)} {contrast}"
            )


def _lacks_more(here: list[Diagnostic], there: list[Diagnostic]) -> bool:
    """Whether the same summary is about something else that the release lacks."""
    return here[0].summary in _LACKS and (
        not _new_error(here[0]).startswith("reports") and _new_error(here[0]) not in map(_new_error, there)
    )


def _contrast(here: list[Diagnostic], there: list[Diagnostic]) -> str | None:
    phases = [_listed(_WHILE[each.phase] for each in side) for side in (here, there)]
    if phases[0] != phases[1]:
        return f"{phases[0]}, not {phases[1]}"
    if len(here) != len(there):
        return f"in {counted(len(here), 'place')}, not {len(there)}"
    places = [_listed(map(_place, side)) for side in (here, there)]
    if places[0] != places[1]:
        return f"{places[0]}, not {places[1]}"
    return None if [each.phase for each in here] == [each.phase for each in there] else "in other phases"


def _place(error: Diagnostic) -> str:
    return f"at {position_text(error)}" if error.file else "without a position"


def _warning_clauses(step: Step, usual: Step) -> Iterator[str]:
    ours, theirs = ([each.summary for each in of_severity(side, "warning")] for side in (step, usual))
    for summary in dict.fromkeys(ours + theirs):
        here, there = ours.count(summary), theirs.count(summary)
        if not here or not there:
            yield f"{'warns' if here else 'does not warn'} {_quoted(summary)}"
        elif here != there:
            yield f"warns {_quoted(summary)} in {counted(here, 'place')}, not {there}"
        else:
            listed = (
                [each for each in of_severity(side, "warning") if each.summary == summary]
                for side in (step, usual)
            )
            places = [_listed(map(_place, side)) for side in listed]
            if places[0] != places[1]:
                yield f"warns {_quoted(summary)} {places[0]}, not {places[1]}"


def _reading_clause(divergence: Divergence) -> str:
    path, ours, theirs = _quoted(divergence.path), divergence.subject or "", divergence.oracle or ""
    if divergence.kind in ("error", "warning"):
        name, _, field = divergence.path.removesuffix(")").rpartition(" (")
        verb = "reports" if divergence.kind == "error" else "warns"
        return f"{verb} {_quoted(name)} with the {field} {_quoted(ours)}, not {_quoted(theirs)}"
    if divergence.kind in SECTION_KINDS:
        path += (
            " in the state"
            if divergence.kind.startswith("state")
            else " in the plan" * (divergence.kind != "checks")
        )
    if ours in ("sensitive", "not sensitive"):
        return f"marks {path} as sensitive" if ours == "sensitive" else f"leaves {path} not sensitive"
    match divergence.kind:
        case "change":
            return f"plans {_action(ours)} for {path}, not {_action(theirs)}"
        case "unknown":
            return f"{'knows' if ours == 'known in the plan' else 'does not know'} {path} in the plan"
        case _ if ours == "(absent)":
            return f"gives no {path}"
        case _:
            what = "type" if divergence.kind == "type" else "value"
            if theirs == "(absent)":
                return f"gives {path} as well"
            if max(len(ours), len(theirs)) > _LONGEST_QUOTE:
                return f"gives {path} another {what}"
            return f"gives {path} the {what} {_quoted(ours)}, not {_quoted(theirs)}"


def _action(reading: str) -> str:
    return reading if reading == "no change" else f"`{reading}`"


def _summaries(errors: Iterable[Diagnostic]) -> str:
    return _listed(_quoted(each.summary) for each in errors)


def _listed(texts: Iterable[str]) -> str:
    return " and ".join(dict.fromkeys(texts))


def _quoted(text: str) -> str:
    return f"`{shorten(' '.join(text.splitlines()), _LONGEST_QUOTE)}`"
