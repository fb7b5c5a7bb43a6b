import json

import pytest
from click.testing import CliRunner

from harness.catalogue import CHANGES
from harness.cli.changes import command


def run(*arguments):
    return CliRunner().invoke(command, arguments)


def listed(*arguments):
    return {each["name"]: each for each in json.loads(run(*arguments, "--json").stdout)["changes"]}


def test_a_change_comes_with_its_bounds_its_example_and_what_each_release_gave():
    change = CHANGES["strcontains-function"]
    lines = run("1.3", "terraform@1.5.7").stdout.splitlines()
    start = lines.index("strcontains-function (in Terraform after 1.3.9, by 1.5.7)")
    assert lines[start + 1 : start + 3] == [
        f"  terraform@1.3.9: {change.before}",
        f"  terraform@1.5.7: {change.after}",
    ]
    assert lines[start + 4 : start + 11] == [
        '    | strcontains("hello", "ell")',
        "    on terraform@1.3.9:",
        "      fails",
        "      error: Call to unknown function (validate, <expr>:1:1)",
        "    on terraform@1.5.7:",
        "      succeeds",
        "      output.result = true",
    ]


def test_breaking_changes_come_first_and_depend_on_the_direction():
    up, down = listed("1.5.7", "reference"), listed("terraform@latest", "1.5")
    assert up.keys() == down.keys()
    for changes in (up, down):
        flags = [each["breaking"] for each in changes.values()]
        assert flags == sorted(flags, reverse=True)
    gained, lost = up["convert-function"], down["convert-function"]
    assert (gained["breaking"], lost["breaking"]) == (False, True)
    assert (gained["before"], gained["after"]) == (lost["after"], lost["before"])


def test_across_products_each_has_its_own_bounds():
    assert listed("1.5", "opentofu@1.11")["ephemeral-values"]["seen"] == [
        {"product": "terraform", "gained": True, "after": "1.9.8", "by": "1.10.3"},
        {"product": "opentofu", "gained": True, "after": "1.9.1", "by": "1.11.5"},
    ]


def test_a_release_between_listed_ones_gets_all_that_may_apply():
    changes = listed("1.6.6", "1.15")
    assert (changes["removed-blocks"]["certain"], changes["convert-function"]["certain"]) == (False, True)
    assert "It lies between 1.5.7 and 1.7.5." in run("1.6.6", "1.15").stdout
    assert "1.9.8 stands for it" in run("1.9.0", "1.15").stdout
    assert listed("1.6.0", "1.6.6") == listed("1.9", "1.9.8") == {}


@pytest.mark.parametrize(
    ("spelling", "words"),
    [
        ("terraform@9.9.9", "newer than all that the catalogue covers. The listed releases are"),
        ("0.12", "older than all"),
        ("tofu@1.9", "Did you mean `opentofu`?"),
        ("binary:x", "is not a release"),
    ],
)
def test_what_cannot_be_placed_is_wrong_usage(spelling, words):
    done = run("1.5", spelling)
    assert (done.exit_code, words in done.output) == (2, True)
