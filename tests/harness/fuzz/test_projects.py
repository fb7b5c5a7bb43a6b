"""Generated and mutated configurations, their findings, and shards."""

import json
from dataclasses import replace
from functools import cache

import pytest
from click.testing import CliRunner

from harness.casefile.loader import load_cases
from harness.cli import main
from harness.fuzz.campaign import Campaign
from harness.fuzz.drafts import draft
from harness.fuzz.findings import write_finding
from harness.fuzz.mutants import stays_offline
from harness.fuzz.outlines import outline
from harness.fuzz.trials import Pair
from harness.targets.reference import ReferenceTarget


@cache
def drafts(kind, count):
    return [draft(3, number, kind) for number in range(count)]


def texts(program):
    return [text for files in program.steps for text in files.values()]


def test_projects_reach_what_users_write():
    made = drafts("projects", 200)
    wanted = """single_block group_block list_block set_block map_block nested_single nested_list nested_set
        nested_map dynamic write_only data ephemeral provider moved removed import check override json file
        templatefile -var -var-file -target -replace -destroy -refresh-only"""
    assert set(wanted.split()) <= set().union(*(each.labels() for each in made))
    assert {len(each.program().steps) for each in made} == {1, 2, 3}


def test_json_files_stay_json_while_they_shrink():
    first = next(each for each in drafts("projects", 200) if "main.tf.json" in each.program().steps[0])
    for each in (first, *first.reductions()):
        if main_file := each.project.stages[0].files.get("main.tf.json"):
            assert isinstance(json.loads(main_file.text), dict)


@pytest.mark.parametrize("kind", ["projects", "mutants"])
def test_the_same_seed_gives_the_same_offline_cases(kind):
    for number, each in enumerate(drafts(kind, 25)):
        assert each.program() == draft(3, number, kind).program()
        assert all(map(stays_offline, texts(each.program())))


@pytest.mark.parametrize(
    "text",
    [
        'provisioner "local-exec" {}',
        'terraform {\n  backend "s3" {}\n}',
        'data "terraform_remote_state" "a" {}',
        'module "a" { source = "acme/network/aws" }',
        'module "a" { source = "github.com/acme" }',
        'module "a" { source = var.where }',
        '{"module": {"a": {"source": "git::somewhere"}}}',
    ],
)
def test_a_case_that_might_reach_out_is_not_mutated(text):
    assert not stays_offline(text)


def test_an_outline_keeps_the_text_and_finds_the_values():
    text = (
        'a "b" {\n  c = [\n    "}",\n  ]\n  d { e = 1 }\n  f = <<E\n{\nE\n  source = "./g"\n}\n# h {\ni = 2'
    )
    assert outline(text).text == text
    assert [each.text for each in outline(text).walk() if each.stand_ins] == ['[\n    "}",\n  ]', "1", "2"]


@pytest.mark.parametrize("kind", ["projects", "mutants"])
def test_a_finding_loads_as_the_program_that_ran(tmp_path, kind):
    for trial in Pair(ReferenceTarget(), ReferenceTarget()).trials(drafts(kind, 25)):
        [case] = load_cases(write_finding(trial, tmp_path).file)
        assert replace(case.program, providers=dict(case.program.providers)) == replace(
            trial.draft.program(), name=case.name
        )


def test_one_cause_gives_one_finding_with_few_blocks_and_a_small_schema(tmp_path, tfconform):
    class WithoutWriteOnly(ReferenceTarget):
        def observe(self, programs):
            return super().observe(map(self.misread, programs))

        def misread(self, program):
            providers = {
                source: replace(
                    each, schema=json.loads(json.dumps(each.schema).replace("write_only", "optional"))
                )
                for source, each in program.providers.items()
            }
            return replace(program, providers=providers)

    pair = Pair(WithoutWriteOnly(), ReferenceTarget())
    likely = [each for each in drafts("projects", 200) if "write_only" in each.labels()][:12]
    # The one cause is that the subject refuses an ephemeral value. Errors of the oracle alone have another.
    failing = [each.draft for each in pair.trials(likely) if each.symptom and each.symptom.unshared_errors[0]]
    assert len(failing) > 1
    Campaign(pair, tmp_path, lambda _: None).run(iter(failing))
    [file] = tmp_path.iterdir()
    [case] = load_cases(file)
    assert "".join(texts(case.program)).count("\n") < 16
    assert json.dumps(case.program.providers["hashicorp/fuzz"].schema).count('"type"') < 6
    assert tfconform("run", ".", "--oracle", "none").returncode == 0


def fuzz(folder, *words):
    return CliRunner().invoke(main, ["fuzz", "--oracle", "reference", "--out", str(folder), *words])


def test_shards_hold_each_case_once(tmp_path, monkeypatch):
    names = []
    monkeypatch.setattr(Campaign, "_compare", lambda _, drafts: names.extend(each.name for each in drafts))
    for index in (1, 2, 3):
        fuzz(tmp_path, "--seed", "1", "--count", "10", "--shard", f"{index}/3")
    assert names == [f"seed-1-case-{number}" for number in range(10)]


@pytest.mark.parametrize(
    "words",
    ["1/2", "1/2 --seed 1 --time 5", "0/2 --seed 1", "3/2 --seed 1", "x --seed 1", "1/9 --seed 1 --count 8"],
)
def test_a_shard_that_names_no_fixed_cases_is_refused(tmp_path, words):
    result = fuzz(tmp_path, "--shard", *words.split())
    assert result.exit_code == 2
    assert "--shard" in result.output
