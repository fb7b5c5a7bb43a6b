import pytest

from harness.observation import Observation, Step
from harness.program import Invocation, Program
from harness.targets import store
from harness.targets.base import Identity, Settings
from harness.targets.store import Store, StoreOptions, is_steady

ORACLE = "terraform@1.15.5"
BINARY = Identity(ORACLE, "terraform", "1.15.5", "sha256:a", "docker")
PROGRAM = Program("a", ({"main.tf": "locals {}"},))
SEEN = Observation("a", ORACLE, (Step("ok", {}),))
WRITER = 'resource "local_file" "a" { filename = "a" }\n'


@pytest.fixture
def stored(pytester, results):
    """Runs the cases, and gives each one's verdict and whether the store answered for its oracle."""

    def run_pytest(*arguments):
        options = ["--tf-store=store", "--tf-json=r.json", "--tf-sandbox=local"]
        said = pytester.runpytest("c.yaml", *options, *arguments).stdout.str()
        assert f"oracle: {ORACLE}, sandbox: local, store: {pytester.path / 'store'}" in said
        found = results()["results"]
        return {each["name"]: (each["verdict"], "stored" in each["sides"]["oracle"]) for each in found}

    return run_pytest


def test_a_second_run_judges_another_subject_by_what_is_stored(write, stored, scripted):
    write(
        "c.yaml",
        {"expr": "1"},
        {"name": "drawn", "expr": "length(uuid())"},
        {"name": "misjudged", "expr": "2", "expect": {"value": 3}},
        {"expr": "4"},
    )
    first = {"1": "agree", "drawn": "agree", "misjudged": "expectation-wrong", "4": "agree"}
    assert stored() == {name: (verdict, False) for name, verdict in first.items()}

    def answer(value):
        return [{"status": "ok", "outputs": {"result": {"value": value}}}]

    subject = scripted({"1": answer(0), "drawn": answer(36)})
    assert stored(f"--tf-subject={subject.spelling}") == {
        "1": ("subject-diverges", True),
        "drawn": ("agree", False),
        "misjudged": ("expectation-wrong", False),
        "4": ("agree", True),
    }


def test_a_failure_that_nothing_bears_out_is_not_stored(write, stored, scripted, pytester):
    write("c.yaml", {"name": "a", "expr": "[][0]"})
    subject = scripted({"a": [{"status": "ok", "outputs": {"result": {"value": 1}}}]})
    assert stored(f"--tf-subject={subject.spelling}") == {"a": ("subject-diverges", False)}
    assert not (pytester.path / "store").exists()


def test_a_store_that_is_a_file_is_wrong_usage(write, pytester):
    write("c.yaml", 1)
    result = pytester.runpytest("c.yaml", "--tf-store=c.yaml")
    assert result.ret == pytest.ExitCode.USAGE_ERROR
    result.stderr.fnmatch_lines(["*c.yaml is not a writable folder*"])


@pytest.fixture
def filled(tmp_path):
    kept = Store(StoreOptions(tmp_path, Settings()), BINARY)
    kept.keep(PROGRAM, SEEN)
    assert kept.recall(Program("renamed", PROGRAM.steps)) == Observation("renamed", ORACLE, SEEN.steps)
    return kept


def test_nothing_is_recalled_for_another_program_binary_setting_or_harness(filled, tmp_path, monkeypatch):
    for other in (
        Program("a", ({"main.tf": "locals { }"},)),
        Program("a", PROGRAM.steps * 2),
        Program("a", PROGRAM.steps, root="sub"),
        Program("a", PROGRAM.steps, invocations={0: Invocation(env={"TF_VAR_a": "1"})}),
    ):
        assert filled.recall(other) is None
    for binary, settings in (
        (Identity(ORACLE, "terraform", "1.15.5", "sha256:b", "docker"), Settings()),
        (Identity(ORACLE, "terraform", "1.15.5", "sha256:a", "local"), Settings()),
        (BINARY, Settings(short_cuts=False)),
        (BINARY, Settings(timeout_seconds=1)),
    ):
        assert Store(StoreOptions(tmp_path, settings), binary).recall(PROGRAM) is None
    monkeypatch.setattr(store, "_code", lambda: "edited")
    assert Store(StoreOptions(tmp_path, Settings()), BINARY).recall(PROGRAM) is None


@pytest.mark.parametrize(
    "damage", [lambda data: data[:-1], lambda data: data.replace(b'"ok"', b'"error"'), lambda _: b"\xff"]
)
def test_a_damaged_entry_counts_as_absent_and_is_replaced(filled, tmp_path, damage):
    [entry] = tmp_path.glob("*/*")
    entry.write_bytes(damage(entry.read_bytes()))
    assert filled.recall(PROGRAM) is None
    filled.keep(PROGRAM, SEEN)
    assert filled.recall(PROGRAM) == SEEN


def test_an_entry_under_anothers_name_counts_as_absent(filled, tmp_path):
    [entry], other = tmp_path.glob("*/*"), Program("b", ({"main.tf": ""},))
    filled.keep(other, SEEN)
    [others] = set(tmp_path.glob("*/*")) - {entry}
    entry.replace(others)
    assert filled.recall(other) is None


@pytest.mark.parametrize("status", ["crash", "exhausted", "unsupported"])
def test_a_run_that_broke_down_is_not_stored(tmp_path, status):
    Store(StoreOptions(tmp_path, Settings()), BINARY).keep(PROGRAM, Observation("a", ORACLE, (Step(status),)))
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('resource "terraform_data" "b" {\n  depends_on = [terraform_data.a[0]]\n}', True),
        ("moved {\n  from = null_resource.a\n  to   = null_resource.b\n}", True),
        ("import {\n  to = terraform_data.a\n  id = md5(terraform_data.b.id)\n}", False),
        ("locals {\n  a = {\n    to = terraform_data.a\n  }\n}", False),
        ('locals { a = formatdate("YYYY", timestamp()) }', False),
        ('locals { a = file("data.txt") }', True),
        ('locals { a = fileexists("/etc/hosts") }', False),
        (WRITER, True),
        (WRITER + WRITER.replace('"a" {', '"b" {'), False),
        (WRITER + 'locals { a = fileexists("a") }', False),
    ],
)
def test_a_case_that_may_vary_or_race_is_not_steady(text, expected):
    assert is_steady(Program("a", ({"main.tf": text},))) is expected
