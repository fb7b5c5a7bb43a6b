"""What holds the catalogue together: its names, its examples, their recordings and the reference."""

import re
from importlib import import_module
from itertools import combinations, pairwise, product
from pkgutil import iter_modules

import pytest

import reference_impl.changes
from harness.casefile.discovery import case_files, packaged_corpus
from harness.casefile.loader import load_cases
from harness.catalogue import CHANGES, DEFAULT, LISTED, PLAYED_RELEASES, Change, has
from harness.causes.trials import Trials
from harness.changelog.examples import load_examples
from harness.targets.reference import ReferenceTarget
from harness.targets.terraform.releases import MATRIX_RELEASES
from harness.verdicts import Side, judge
from reference_impl.releases import release_named

EXAMPLES = load_examples()
UNSHOWN = {"mock-data-files": ["terraform@1.7.5"]}
"""The bounds that an example does not show, as the release before ignores all that the example is about."""
every_change = pytest.mark.parametrize("change", CHANGES.values(), ids=CHANGES)


def test_each_change_has_one_name_and_one_example():
    modules = (
        import_module(f"{reference_impl.changes.__name__}.{each.name}")
        for each in iter_modules(reference_impl.changes.__path__)
    )
    defined = {each for module in modules for each in vars(module).values() if isinstance(each, Change)}
    examples = [case.name for path in case_files(packaged_corpus() / "changes") for case in load_cases(path)]
    assert sorted(each.name for each in defined) == sorted(CHANGES) == sorted(examples)
    assert [name for name in CHANGES if not re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)*", name)] == []


def test_every_release_that_is_played_or_seen_is_listed():
    seen = {
        f"{name}@{version}"
        for change in CHANGES.values()
        for name in ("terraform", "opentofu")
        for version in getattr(change, name) or ()
        if version
    }
    assert {*PLAYED_RELEASES, *seen} <= set(MATRIX_RELEASES)


@every_change
def test_the_recorded_example_fits_the_releases_that_have_the_change(change):
    case = EXAMPLES[change.name]
    assert all(case.expectations)
    assert not case.needs
    played = [LISTED[each] for each in PLAYED_RELEASES if not case.is_skipped_on(LISTED[each])]
    across = [pair for pair in combinations(played, 2) if has(pair[0], change) != has(pair[1], change)]
    shown = [pair for pair in across if case.difference_for(pair[0]) is not case.difference_for(pair[1])]
    if not across:
        assert case.difference_for(LISTED[MATRIX_RELEASES[0]]), "record it on every release"
    else:
        assert shown, "record it on every release"
    bounds = [pair for pair in pairwise(played) if pair in across and pair[0].product == pair[1].product]
    unshown = [later.name for earlier, later in bounds if (earlier, later) not in shown]
    assert unshown == UNSHOWN.get(change.name, [])
    for release in played:
        if (entry := case.difference_for(release)) and entry.changes == (change,):
            assert has(release, change) != has(DEFAULT, change), release.name


@pytest.mark.parametrize("release", PLAYED_RELEASES)
def test_the_reference_as_each_release_does_what_is_recorded_of_the_examples(release):
    target = ReferenceTarget.playing(release)
    outcomes = target.observe(case.program for case in EXAMPLES.values())
    verdicts = {
        name: judge(case, Side(target.prepare(), outcome), None).verdict
        for (name, case), outcome in zip(EXAMPLES.items(), outcomes, strict=True)
    }
    assert {name: verdict for name, verdict in verdicts.items() if verdict not in ("agree", "skipped")} == {}


@every_change
def test_the_reference_asks_for_each_change_that_a_played_release_can_lack(change):
    lacking = [each for each in PLAYED_RELEASES if not has(LISTED[each], change)]
    having = [each for each in PLAYED_RELEASES if each not in lacking]
    assert having

    def has_an_effect(first, second):
        trials = Trials(EXAMPLES[change.name].program, release_named(first), release_named(second))
        return trials.spots(trials.switching(frozenset()), trials.switching({change}))

    # On some releases another change may hide this one.
    pairs = [*product(having, lacking[:1]), *product(lacking, having[:1])]
    assert not lacking or any(has_an_effect(*pair) for pair in pairs)
