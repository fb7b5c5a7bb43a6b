"""Campaigns between the reference and copies of it that have a fault."""

import signal
import subprocess
import sys
from dataclasses import replace
from itertools import count, islice
from random import Random

import pytest
from click.testing import CliRunner

from harness.casefile.loader import load_cases
from harness.cli import main
from harness.fuzz.campaign import Campaign
from harness.fuzz.damage import damaged
from harness.fuzz.drafts import Draft, draft
from harness.fuzz.expressions import Expressions
from harness.fuzz.summary import summary_lines
from harness.fuzz.trials import Pair
from harness.observation import Observation, Step
from harness.targets.base import Identity
from harness.targets.reference import ReferenceTarget
from reference_impl.values.types import NUMBER


class Misreading(ReferenceTarget):
    """It takes each key of `words` for its value."""

    def __init__(self, words):
        super().__init__()
        self.words = words

    def observe(self, programs):
        return super().observe(map(self.misread, programs))

    def misread(self, program):
        steps = program.steps
        for word, other in self.words.items():
            steps = [{path: text.replace(word, other) for path, text in files.items()} for files in steps]
        return replace(program, steps=tuple(steps))


def campaign(folder, subject, cases, kind="expressions", oracle=None, on_progress=lambda _: None, holding=""):
    made = Campaign(Pair(subject, oracle or ReferenceTarget()), folder, on_progress)
    drafts = (draft(1, number, kind) for number in count())
    made.run(islice((each for each in drafts if holding in each.texts[0]), cases))
    return made


def written_cases(folder):
    return [case for file in sorted(folder.iterdir()) for case in load_cases(file)]


def test_equal_targets_give_no_finding(tmp_path):
    assert campaign(tmp_path, ReferenceTarget(), 200).counts["cases"] == 200
    assert written_cases(tmp_path) == []


def test_each_cause_gives_one_minimal_case_with_the_oracles_expectation(tmp_path, tfconform):
    done = campaign(tmp_path, Misreading({"upper(": "lower(", "max(": "min("}), 1000)
    cases = written_cases(tmp_path)
    assert done.counts["diverged"] > 2
    assert sorted(case.program.expr.partition("(")[0] for case in cases) == ["max", "upper"]
    assert max(len(case.program.expr) for case in cases) <= len("max(0, 1) + 1")
    assert all(case.expectations[0].status == "ok" for case in cases)
    assert tfconform("run", ".", "--oracle", "none").returncode == 0


@pytest.mark.parametrize(("missing", "smallest"), [("core::", "core::abs(0)"), ("merge(", "merge()")])
def test_a_missing_feature_is_one_finding_however_it_is_used(tmp_path, missing, smallest):
    done = campaign(tmp_path, Misreading({missing: f"no{missing}"}), 10, holding=missing)
    assert done.counts["diverged"] > 5
    assert [case.program.expr for case in written_cases(tmp_path)] == [smallest]


def test_damaged_text_is_shrunk_like_any_other(tmp_path):
    rngs = map(Random, range(1500))
    terms = (damaged(rng, Expressions(rng, depth=2, noise=0).compound(NUMBER)) for rng in rngs)
    drafts = [Draft("damaged", (term,)) for term in terms if ";" in term.text and len(term.text) > 60]
    Campaign(Pair(Misreading({";": " "}), ReferenceTarget()), tmp_path, lambda _: None).run(iter(drafts))
    assert max(len(case.program.expr) for case in written_cases(tmp_path)) < 20


def test_a_configuration_is_shrunk_to_what_matters(tmp_path):
    campaign(tmp_path, Misreading({"nullable = false": "nullable = true "}), 150, "modules")
    smallest = min(("".join(case.program.steps[0].values()) for case in written_cases(tmp_path)), key=len)
    assert "nullable = false" in smallest
    assert smallest.count("\n") < 16


def test_a_panic_is_written_as_the_oracles_own_difference(tmp_path):
    class Panicking(ReferenceTarget):
        def prepare(self):
            return Identity("terraform@1.15.5", "terraform", "1.15.5")

        def observe(self, programs):
            for program in programs:
                crash = Observation(program.name, "terraform@1.15.5", (Step("crash"),))
                yield crash if "chomp(" in program.expr else next(super().observe([program]))

    done = campaign(tmp_path, ReferenceTarget(), 300, oracle=Panicking())
    [case] = written_cases(tmp_path)
    assert (done.counts["crashed"], done.counts["diverged"]) == (done.findings[0].cases, 0)
    assert case.expectations == (None,)
    assert case.differences[0].expectations[0].status == "crash"


def test_what_the_subject_declines_is_counted_with_its_reason(tmp_path):
    class Declining(ReferenceTarget):
        def observe(self, programs):
            for program in programs:
                yield Observation(program.name, "reference", (Step("unsupported", detail="not yet"),))

    summary = list(summary_lines(campaign(tmp_path, Declining(), 20), 1))
    assert "Not compared (20 cases): reference cannot run this: not yet" in summary
    assert "20 not compared" in summary[-2]


def test_an_interruption_keeps_what_has_diverged(tmp_path):
    def interrupt(running):
        if running.suspects:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        campaign(tmp_path, Misreading({"upper(": "lower("}), 1000, on_progress=interrupt)
    [case] = written_cases(tmp_path)
    assert "upper(" in case.program.expr


def test_ctrl_c_ends_the_command_with_its_summary(tmp_path):
    words = ["fuzz", "--time", "60", "--seed", "1", "--out", str(tmp_path), "--oracle", "reference"]
    command = [sys.executable, "-c", "from harness.cli import main; main()", *words]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        while "seed 1" not in process.stderr.readline():
            assert process.poll() is None
        process.send_signal(signal.SIGINT)
        summary, _ = process.communicate(timeout=30)
    assert (process.returncode, summary.splitlines()[-1]) == (130, "0 diverged: 0 findings")


def test_the_reference_agrees_with_terraform_on_a_short_run(tmp_path):
    result = CliRunner().invoke(main, ["fuzz", "--count", "400", "--seed", "1", "--out", str(tmp_path)])
    assert result.exit_code == 0, result.output
    assert "400 cases" in result.stdout
    assert "upper=" in result.stdout
