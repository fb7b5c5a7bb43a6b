import json

from harness.observation import SECTIONS, Diagnostic, Output, Step
from harness.protocol import observation_line, parse_observation
from harness.readings import expression_step, settle_diagnostics


def test_diagnostics_merge_under_their_first_phase_and_sort_by_position():
    later = Diagnostic("plan", "error", "A", "", "main.tf", 10, 1)
    repeats = [
        Diagnostic(phase, "error", "B", detail, "main.tf", 9, 1)
        for phase, detail in [("apply", "z"), ("validate", "y"), ("plan", "z")]
    ]
    assert settle_diagnostics([later, *repeats, Diagnostic("plan", "error", "Cycle: a, b")]) == (
        Diagnostic("plan", "error", "Cycle", "a, b"),
        Diagnostic("validate", "error", "B", "y\nz", "main.tf", 9, 1),
        later,
    )


def test_diagnostics_in_two_columns_of_a_line_stay_two():
    both = tuple(Diagnostic("plan", "error", "A", "", "main.tf", 1, column) for column in (1, 9))
    assert settle_diagnostics(both) == both


def test_every_section_of_an_answer_is_read():
    step = {"status": "ok", **{name: {"a.b": {"of": name}} for name in SECTIONS}}
    line = json.dumps({"case": "c", "target": "t", "steps": [step]})
    assert json.loads(observation_line(parse_observation(line)))["steps"] == [step]


def test_an_expression_is_unwrapped_and_placed_from_its_first_character():
    warnings = tuple(Diagnostic("plan", "warning", "W", "", "expr.tf", line, 14) for line in (2, 3))
    step = expression_step(
        Step("ok", {"result": Output([None], ["tuple", ["bool"]], True)}, diagnostics=warnings)
    )
    assert step.outputs == {"result": Output(None, "bool", True)}
    assert [(each.file, each.line, each.column) for each in step.diagnostics] == [
        ("<expr>", 1, 1),
        ("<expr>", 2, 14),
    ]


def test_a_line_keeps_every_digit_and_leaves_absent_fields_absent():
    line = (
        '{"case": "c", "target": "t", "steps": [{"status": "ok", "outputs": {"n": {"value": '
        f"[0.{'1' * 150}, 1{'0' * 5000}, 1E+999999, true]}}}}, "
        '"diagnostics": [{"severity": "warning", "summary": "W", "detail": "", "file": null}]}]}'
    )
    assert observation_line(parse_observation(line)) == line
