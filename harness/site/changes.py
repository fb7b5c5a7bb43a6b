"""What has changed since an earlier matrix, in Markdown."""

import glob
import re
from collections import defaultdict
from collections.abc import Iterator
from fnmatch import fnmatchcase

from harness.site.markdown import code, section
from harness.site.model import NOT_RUN, Entry, Matrix, Reading
from harness.site.sections import LABELS
from harness.verdicts import FAILURES
from harness.wording import counted

_BAD = (*FAILURES, "no-verdict")
_MOST_NAMED = 3


def changes(old: Matrix, new: Matrix) -> list[str]:
    earlier = {case.id: case for case in old.cases}
    moves = list(_verdict_moves(old, new, earlier))
    blocks = [
        *section("Targets", list(_targets(old, new))),
        *section("Newly failing", [text for _, now, text in moves if now in FAILURES]),
        *section("Newly without a verdict", [text for _, now, text in moves if now == "no-verdict"]),
        *section("No longer failing", [text for was, now, text in moves if was in _BAD and _is_good(now)]),
        *section("Other verdicts", [text for was, now, text in moves if was not in _BAD and _is_good(now)]),
        *section("Changed behaviour", list(_behaviours(old, new, earlier))),
        *_new_releases(old, new),
        *section("Cases", list(_cases(new, earlier))),
    ]
    since = f"since {code(old.started)}"
    return [f"What has changed {since}:", *blocks] if blocks else [f"Nothing has changed {since}."]


def _is_good(verdict: str) -> bool:
    return verdict not in _BAD


def _named(names: list[str]) -> str:
    more = f" and {len(names) - _MOST_NAMED} more" if len(names) > _MOST_NAMED else ""
    return ", ".join(map(code, names[:_MOST_NAMED])) + more


def _targets(old: Matrix, new: Matrix) -> Iterator[str]:
    before, now = ([target.name for target in each.targets] for each in (old, new))
    yield from (f"{code(name)} is new" for name in now if name not in before)
    yield from (f"{code(name)} has no results any more" for name in before if name not in now)
    titles = {pairing.title for pairing in new.pairings}
    for each in old.pairings:
        if each.title not in titles and each.subject in now and each.oracle in now:
            yield f"{code(each.title)} has no results any more"


def _verdicts(matrix: Matrix, case: Entry | None) -> dict[str, str]:
    rulings = zip(matrix.pairings, case.rulings, strict=True) if case else ()
    return {pairing.title: matrix.rulings[index].verdict for pairing, index in rulings if index != NOT_RUN}


def _verdict_moves(old: Matrix, new: Matrix, earlier: dict[str, Entry]) -> Iterator[tuple[str, str, str]]:
    """The earlier verdict, the present one, and the words for it. A first verdict is news only if bad."""
    titles = [pairing.title for pairing in new.pairings]
    for case in new.cases:
        before, after = _verdicts(old, earlier.get(case.id)), _verdicts(new, case)
        moves: defaultdict[tuple[str, str], list[str]] = defaultdict(list)
        for title in titles:
            was, now = before.get(title, "not run"), after.get(title, "not run")
            if was != now and (title in before or now in _BAD):
                moves[was, now].append(title)
        for (was, now), runs in moves.items():
            # A failure that was not run again has not been fixed.
            origin = "" if now == "not run" else was
            yield origin, now, f"{code(case.id)}: {was} → {now} in {_named(runs)}"


def _behaviours(old: Matrix, new: Matrix, earlier: dict[str, Entry]) -> Iterator[str]:
    places = {target.name: place for place, target in enumerate(old.targets)}
    shared = [
        (each.name, places[each.name], at) for at, each in enumerate(new.targets) if each.name in places
    ]
    # A matrix from before the plan was observed has none of its lines.
    labels = {line.label for reading in old.readings for line in reading.lines}
    for case in new.cases:
        before = earlier.get(case.id)
        if before is None or before.inputs != case.inputs:
            continue
        moves: defaultdict[str, list[str]] = defaultdict(list)
        for name, old_place, place in shared:
            was, now = old.answer(before, old_place), new.answer(case, place)
            if was and now and was != now and not _behave_alike(was, now, labels):
                moves[_contrast(was, now)].append(name)
        yield from (f"{code(case.id)} on {_named(names)}: {words}" for words, names in moves.items())


def _behave_alike(was: Reading, now: Reading, old_labels: set[str]) -> bool:
    """A leaf that either matrix knows to vary is no change."""
    lines = [each for each in now.behaviour if each[0] in old_labels or each[0] not in LABELS.values()]
    return len(lines) == len(was.lines) and all(
        one == other or (one[0] == other[0] and (_fits(one[1], other[1]) or _fits(other[1], one[1])))
        for one, other in zip(was.behaviour, lines, strict=True)
    )


def _fits(blanked: str, text: str) -> bool:
    pieces = ("".join(each.split()) for each in re.split(r'"?\(varies\)"?', blanked))
    return fnmatchcase("".join(text.split()), "*".join(map(glob.escape, pieces)))


def _contrast(was: Reading, now: Reading) -> str:
    def only_in(one: Reading, other: Reading) -> str:
        shared = set(other.behaviour)
        lines = [line for line in one.behaviour if line not in shared] or one.behaviour
        return code("; ".join(f"{label} {text}" for label, text in lines))

    return f"{only_in(was, now)} → {only_in(now, was)}"


def _new_releases(old: Matrix, new: Matrix) -> Iterator[str]:
    """A release that was not there before is held against the one before it."""
    known = {target.name for target in old.targets}
    for place, (prior, target) in enumerate(zip(new.targets, new.targets[1:], strict=False)):
        if target.name not in known and target.version and target.product == prior.product:
            items = [
                f"{code(case.id)}: {_contrast(*(new.readings[i] for i in case.readings[place : place + 2]))}"
                for case in new.cases
                if new.differs(case, place, place + 1)
            ]
            yield from section(f"From {code(prior.name)} to {code(target.name)}", items)


def _cases(new: Matrix, earlier: dict[str, Entry]) -> Iterator[str]:
    present = {case.id for case in new.cases}
    groups = {
        "added": [case.id for case in new.cases if case.id not in earlier],
        "edited": [each.id for each in new.cases if earlier.get(each.id, each).inputs != each.inputs],
        "gone": [name for name in earlier if name not in present],
    }
    yield from (f"{counted(len(ids), 'case')} {what}: {_named(ids)}" for what, ids in groups.items() if ids)
