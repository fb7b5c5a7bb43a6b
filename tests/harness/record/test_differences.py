"""Recording several releases. Scripted ones give every shape of difference; the last test uses real ones."""

from dataclasses import replace
from itertools import permutations

import pytest

from harness.casefile.loader import load_cases
from harness.catalogue import PLAYED_RELEASES
from harness.observation import Diagnostic, Fault, Observation, Output, Step
from harness.record.document import Document
from harness.record.ranges import Release, in_order, selectors_for
from harness.record.recorder import record
from harness.targets.reference import ReferenceTarget
from harness.targets.terraform.releases import DEFAULT_ORACLE, MATRIX_RELEASES, RELEASES
from harness.verdicts import Side, judge

OLD = ("terraform@1.3.9", "terraform@1.5.7")


def gives(value, *diagnostics):
    return Step("ok", {"result": Output(value, "string", False)}, {}, (), diagnostics)


def fails(summary, phase="validate", column=1, detail=""):
    return Step("error", diagnostics=(Diagnostic(phase, "error", summary, detail, "<expr>", 1, column),))


class Scripted:
    """A release that gives these answers in turn, and then the last for ever."""

    def __init__(self, spelling, *answers):
        self.identity, self._answers, self.asked = Release.spelled(spelling).identity, answers, []

    def prepare(self):
        return self.identity

    def observe(self, programs):
        for program in programs:
            answer = self._answers[min(len(self.asked), len(self._answers) - 1)]
            self.asked.append(program.name)
            steps = answer if isinstance(answer, tuple) else (answer,)
            yield (
                answer if isinstance(answer, Fault) else Observation(program.name, self.identity.name, steps)
            )


def releases(usual, unusual, spellings=MATRIX_RELEASES):
    return [Scripted(each, unusual.get(each, usual)) for each in spellings]


@pytest.fixture
def path(tmp_path):
    return tmp_path / "c.yaml"


def recorded(path, targets, text=None, update=False):
    if text is not None:
        path.write_bytes(text.encode())
    document = Document(path)
    names = {case.name for case in document.cases}
    [recording] = record([(document, names)], targets, reference=ReferenceTarget(), update=update)
    document.save(recording.text)
    return recording


def assert_green_and_settled(path, targets):
    [case] = load_cases(path)
    sides = [Side(each.identity, next(each.observe([case.program]))) for each in targets]
    assert {judge(case, *pair).verdict for pair in permutations(sides, 2)} <= {"agree", "known", "skipped"}
    text = path.read_bytes()
    assert recorded(path, targets, update=True).notes == []
    assert path.read_bytes() == text


CASE = "cases:\n  - expr: '\"a\"'\n    expect: {value: a}  # stays\n"


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_neighbours_merge_into_ranges_and_products_share_an_entry(path, newline):
    lacking = fails("Call to unknown function", detail='There is no function named "f".')
    middle = dict.fromkeys(
        ["terraform@1.8.5", "terraform@1.9.8", "opentofu@1.9.1", "opentofu@1.11.5"], gives("b")
    )
    targets = releases(gives("a"), {**dict.fromkeys(OLD, lacking), **middle})
    recording = recorded(path, targets, (CASE + "# the end\n").replace("\n", newline))
    assert recording.text == (
        CASE
        + """\
    differences:
      - targets: ["terraform < 1.7"]
        reason: "Has no function `f`."
        expect: {error: {summary: Call to unknown function, phase: validate, at: "<expr>:1:1"}}
      - targets: ["terraform >= 1.8, < 1.10", opentofu]
        reason: 'Gives `output.result` the value `"b"`, not `"a"`.'
        expect: {value: b}
# the end
"""
    ).replace("\n", newline)
    assert_green_and_settled(path, targets)


@pytest.mark.parametrize(
    ("usual", "unusual", "reason"),
    [
        (fails("E"), fails("E", "plan"), "Reports `E` while planning, not while validating."),
        (fails("E"), fails("E", column=4), "Reports `E` at <expr>:1:4, not at <expr>:1:1."),
        (fails("E"), fails("F"), "Reports `F` while validating, in place of `E`."),
        (fails("E"), gives("a"), "Succeeds, and does not report `E`."),
        (gives("a"), Step("crash"), "Crashes."),
        (gives("a", Diagnostic("plan", "warning", "W")), gives("a"), "Does not warn `W`."),
        (gives("a"), replace(gives("a"), unknown=("result",)), "Does not know `output.result` in the plan."),
        (gives("a"), replace(gives("a"), changes={"x.y": "read"}), "Plans `read` for `x.y`, not no change."),
    ],
)
def test_what_expect_leaves_out_also_gets_an_entry_with_its_reason(path, usual, unusual, reason):
    targets = releases(usual, {OLD[0]: unusual})
    expect = "{errors: any}" if usual.status == "error" else "{}"
    recorded(path, targets, f"cases:\n  - {{expr: x, expect: {expect}}}\n")
    assert [each.reason for each in load_cases(path)[0].differences] == [reason]
    assert_green_and_settled(path, targets)


def test_only_the_steps_that_differ_are_written(path):
    targets = releases((gives("a"), gives("a")), {OLD[0]: (gives("a"), Step("crash"))})
    text = recorded(path, targets, "cases:\n  - name: s\n    config: x\n    steps: [{}, {}]\n").text
    assert "reason: In step 2, crashes.\n        steps: [null, {crash: true}]\n" in text
    assert_green_and_settled(path, targets)


def test_a_skipped_release_is_neither_run_nor_shadowed_and_a_legacy_one_needs_the_tag(path):
    skip = 'differences: [{targets: ["terraform < 1.4"], reason: r, skip: true}]\n'
    targets = releases(gives("a"), {OLD[1]: gives("b")}, RELEASES)
    assert '["terraform >= 1.5, < 1.7"]' in recorded(path, targets, skip + CASE).text
    assert [each.asked for each in targets[:4]] == [[]] * 4


def test_a_range_leaves_out_releases_that_were_not_seen_and_a_later_one_joins_its_entry(path):
    old = dict.fromkeys(OLD, gives("b"))
    assert (
        '["terraform < 1.5"]'
        in recorded(path, releases(gives("a"), old, [OLD[0], DEFAULT_ORACLE]), CASE).text
    )
    targets = releases(gives("a"), old)
    assert '["terraform < 1.5", "terraform >= 1.5, < 1.7"]' in recorded(path, targets).text
    assert_green_and_settled(path, targets)


ENTRY = """\
    differences:
      - targets: ["terraform < 1.6"]
        reason: Mine.
        expect: {value: b}
"""


@pytest.mark.parametrize(
    ("answers", "entry"),
    [
        ("aa", ""),
        ("ba", ENTRY.replace("1.6", "1.5")),
        ("cc", ENTRY.replace("1.6", "1.7").replace(": b", ": c")),
    ],
)
def test_only_update_replaces_an_entry_that_no_longer_holds(path, answers, entry):
    targets = releases(gives("a"), dict(zip(OLD, map(gives, answers), strict=True)))
    refused = recorded(path, targets, CASE + ENTRY)
    assert refused.text == CASE + ENTRY
    assert "--update" in refused.notes[0].text
    assert recorded(path, targets, update=True).text == CASE + entry
    assert_green_and_settled(path, targets)


def test_a_release_that_behaves_like_the_reference_joins_its_entry(path):
    text = CASE.replace("value: a", "value: b") + ENTRY.replace('"terraform < 1.6"', "reference").replace(
        ": b", ": a"
    )
    after = recorded(path, releases(gives("b"), {OLD[0]: gives("a")}), text).text
    assert after == text.replace("[reference]", '[reference, "terraform < 1.5"]')


@pytest.mark.parametrize(
    ("answers", "gravity", "words"),
    [
        ([fails("E", detail="old words")], "unrecorded", "only in a detail's words"),
        ([gives("1"), fails("E")], "unrecorded", "changed between two runs"),
        ([Fault("c", "t", "environment", "lost")], "no-verdict", "lost"),
    ],
)
def test_what_no_entry_can_hold_is_told_and_not_written(path, answers, gravity, words):
    text = "cases:\n  - expr: uuid()\n    expect: {error: {detail: new words}}\n"
    targets = [Scripted(OLD[0], *answers), Scripted(DEFAULT_ORACLE, fails("E", detail="new words"))]
    recording = recorded(path, targets, text)
    assert recording.text == text
    assert [(note.gravity, words in note.text) for note in recording.notes] == [(gravity, True)]


def test_patch_releases_of_one_series_are_told_apart():
    ladder = in_order(map(Release.spelled, ["terraform@1.9.8", "terraform@1.9.0", "terraform@1.10.3"]))
    assert selectors_for([ladder[1]], ladder) == ["terraform >= 1.9.8, < 1.10"]


def test_real_releases_are_recorded_and_then_pass(tfconform, tmp_path):
    (tmp_path / "c.yaml").write_text('cases:\n  - expr: strcontains("ab", "a")\n')
    assert tfconform("record", "c.yaml", "--target", OLD[0], "--target", DEFAULT_ORACLE).returncode == 0
    assert "needs: [strcontains-function]" in (tmp_path / "c.yaml").read_text()
    assert "1 skipped" in tfconform("run", "c.yaml", "--oracle", OLD[0]).stdout


def test_an_error_in_a_file_with_no_name_is_recorded_without_a_position(path):
    step = Step("error", diagnostics=(Diagnostic("validate", "error", "E", "", "", 0, 0),))
    recording = recorded(path, [Scripted(DEFAULT_ORACLE, step)], "cases:\n  - expr: var\n")
    assert "error: {summary: E, phase: validate}" in recording.text


class Faithful(Scripted):
    """A release that does as the reference does in its place."""

    def observe(self, programs):
        return ReferenceTarget.playing(self.identity.name).observe(programs)


def faithful():
    return [Faithful(each) for each in PLAYED_RELEASES]


def test_a_release_that_fails_for_want_of_a_feature_gives_needs_and_no_entry(path):
    text = "cases:\n  - expr: issensitive(1)\n    expect: {value: false}\n"
    targets = faithful()
    assert recorded(path, targets, text).text == text + "    needs: [issensitive-function]\n"
    assert_green_and_settled(path, targets)


@pytest.mark.parametrize("keys", ["name: issensitive-function, expr: issensitive(1)", "expr: uuid() != null"])
def test_an_example_or_what_is_no_feature_cites_its_change_in_place_of_a_reason(path, keys):
    targets = faithful()
    recorded(path, targets, f"cases:\n  - {{{keys}}}\n")
    [case] = load_cases(path)
    assert not case.needs
    assert [(len(each.changes), each.reason) for each in case.differences] == [(1, "")]
    assert_green_and_settled(path, targets)


@pytest.mark.parametrize("unlike", [OLD[1], DEFAULT_ORACLE])
def test_no_change_is_named_where_the_reference_does_not_do_what_either_binary_did(path, unlike):
    targets = [
        Scripted(each, fails("E")) if each == unlike else Faithful(each) for each in (OLD[1], DEFAULT_ORACLE)
    ]
    recorded(path, targets, "cases:\n  - expr: issensitive(1)\n")
    [case] = load_cases(path)
    assert (case.needs, [each.changes for each in case.differences]) == ((), [()])


def test_needs_is_not_written_if_a_release_without_the_feature_does_as_expected(path):
    usual = Step("ok", {"result": Output(False, "bool", False)})
    recorded(path, [*faithful(), Scripted(OLD[0], usual)], "cases:\n  - expr: issensitive(1)\n")
    [case] = load_cases(path)
    assert (case.needs, case.differences[0].changes[0].name) == ((), "issensitive-function")


def test_an_entry_states_only_the_outputs_that_differ(path):
    def both(value):
        return Step("ok", {"a": Output("same", "string", False), "b": Output(value, "string", False)})

    targets = releases(both("new"), {OLD[0]: both("old")})
    text = recorded(path, targets, "cases:\n  - name: c\n    config: x\n").text
    assert "expect: {outputs: {a: {}, b: {value: old}}}" in text
    assert_green_and_settled(path, targets)
