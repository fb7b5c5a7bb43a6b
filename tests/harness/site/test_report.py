import codecs
import json

import pytest

OLD, NEW = "terraform@1.5.7", "terraform@1.15.5"


def test_real_runs_of_two_evaluators_are_merged_and_scored(tmp_path, tfconform, scripted, results):
    (tmp_path / "c.yaml").write_text(
        """
        cases:
          - expr: "12345678901234567890.123456789"
          - {name: apart, expr: "1"}
          - {name: random, expr: uuid(), expect: {matches: "[-0-9a-f]+"}}
        """
    )
    table = {
        "12345678901234567890.123456789": [{"status": "unsupported"}],
        "apart": results.ok("1"),
        "random": results.ok("abc"),
    }
    other = scripted(table).spelling
    assert tfconform("run", "c.yaml", "--oracle", "none", "--json", "a.json").returncode == 0
    tfconform("run", "c.yaml", "--oracle", "none", "--subject", other, "--json", "b.json")

    ended = tfconform("report", "a.json", "b.json", "--out", "site")

    assert (ended.returncode, ended.stdout, ended.stderr) == (0, "site/index.html\n", "")
    summary = (tmp_path / "site/summary.md").read_text()
    assert "| `reference` against `none` | 1 | 0 | 2 | 1/1 (100.0%) | 1/1 (100.0%) |" in summary
    assert "| `c` | 3 | 1/2 |" in summary
    assert "result = 12345678901234567890.123456789" in (tmp_path / "site/index.html").read_text()


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"corpus": {"digest": "sha256:bbbb", "cases": 3}}, "is from another corpus (bbbb, 3 cases)"),
        ({"complete": False}, "is incomplete: its run stopped after 1 verdict"),
        ({"shard": {"index": 2, "count": 3}}, "is missing shard 1/3, 3/3"),
        ({"bad_files": ["x.yaml:3: bad key"]}, "could not be read: x.yaml:3: bad key"),
        ({"counts": {"agree": 2}}, "it counts 2 verdicts and holds 1"),
        ({"format": 2}, "it has format 2"),
        ({"oracle": NEW}, "repeats 1 verdict of"),
    ],
)
def test_a_faulty_file_is_named_and_stops_the_report_unless_partial(results, fields, words):
    good = results.write("good.json", NEW, [results.case("a")])
    bad = results.write("bad.json", **{"oracle": OLD, "cases": [results.case("a")], **fields})

    refused = results.report(good, bad)
    assert refused.status == 2
    assert words in refused.said and str(bad) in refused.said
    assert not refused.folder.exists()

    built = results.report(good, bad, "--partial")
    assert built.status == 0
    assert words in built.summary and words in (built.folder / "index.html").read_text()


def test_every_unreadable_file_is_named(results, tmp_path):
    whole = results.write("whole.json", NEW, [results.case("a")]).read_bytes()
    contents = {"cut": whole[:-40], "empty": b"", "list": b"[]", "binary": b"\xff\xfe", "deep": b"[" * 10**5}
    for name, content in contents.items():
        (tmp_path / name).write_bytes(content)
    (tmp_path / "folder").mkdir()
    paths = [tmp_path / name for name in (*contents, "absent", "folder")]

    report = results.report(*paths, "--partial")

    assert report.status == 2
    assert all(str(path) in report.said for path in paths)


def test_a_bom_and_crlf_change_nothing(results):
    path = results.write("a.json", NEW, [results.case("é")])
    clean = results.report(path).summary
    path.write_bytes(codecs.BOM_UTF8 + path.read_bytes().replace(b", ", b",\r\n"))
    assert results.report(path).summary == clean


def test_the_odd_corpus_is_left_out_even_if_it_comes_first(results):
    results.write("r/a.json", "terraform@1.3.9", [results.case("a")], corpus={"digest": "b", "cases": 1})
    results.write("r/b.json", OLD, [results.case("a")])
    folder = results.write("r/c.json", NEW, [results.case("a")]).parent
    summary = results.report(folder, "--partial").summary
    assert OLD in summary and "1.3.9" not in summary


def test_shards_a_legacy_release_and_latest_belong_together(results):
    a, b = results.case("a"), results.case("b")
    results.write("r/1.json", NEW, [a], shard={"index": 1, "count": 2})
    results.write("r/2.json", NEW, [b], shard={"index": 2, "count": 2})
    results.write("r/latest.json", NEW, [a, b], spelling="terraform@latest")
    legacy = results.write(
        "r/0.json", "terraform@0.12.31", [a], selection={"tags": ["legacy"], "keyword": ""}
    )

    for _ in ("into the folder of results", "and again, past its own data"):
        report = results.report(legacy.parent, out="r/site")
        assert report.status == 0, report.said
    assert "2 cases on 3 targets" in report.summary
    assert f"against `{NEW}` | 2 |" in report.summary
    assert "only cases `tagged legacy` | 1 |" in report.summary


def test_a_release_that_could_not_be_had_is_not_compared(results):
    case = results.case("a", verdict="no-verdict", reason="no download", group="unanswered", levels=0)
    for side in case["sides"].values():
        side["observation"] = None
    unavailable = [{"spelling": OLD, "name": OLD, "unavailable": "no download"}]
    results.write("r/a.json", OLD, [case], oracles=unavailable)
    folder = results.write("r/b.json", NEW, [results.case("a")]).parent
    assert "| all | 1 | - | 0/1 |" in results.report(folder).summary


def test_files_that_contradict_each_other_are_named(results):
    first = results.write("a.json", NEW, [results.case("a")])
    second = results.write("b.json", OLD, [results.case("a", results.ok("other"))])
    report = results.report(first, second)
    assert report.status == 2
    assert f"{second} contradicts an earlier file on what reference does in 1 case" in report.said


def test_one_corpus_under_two_paths_is_named(results):
    corpus = {"digest": "a", "cases": 1}
    first = results.write("a.json", NEW, [results.case("a")], corpus=corpus)
    second = results.write("b.json", OLD, [results.case("a", file="strings/a.yaml")], corpus=corpus)
    assert f"{second} knows the cases by other paths" in results.report(first, second).said


def test_targets_are_compared_as_verdicts_compare_them(results):
    ok, error, set_type = results.ok, results.error, ["set", "string"]
    pairs = {
        "detail": (error("Bad", "one wording"), error("Bad", "another")),
        "order": (ok(["a", "b"], set_type), ok(["b", "a"], set_type)),
        "untyped": (ok("a"), ok("a", None)),
        "retyped": (ok(1, None), ok(True, None)),
        "summary": (error("Bad"), error("Worse")),
        "exhausted": (ok("a"), [{"status": "exhausted"}]),
    }
    cases = [
        results.case(name, theirs, subject=ours, file=f"cases/{name}.yaml")
        for name, (ours, theirs) in pairs.items()
    ]
    cases[-1]["verdict"] = "no-verdict"
    summary = results.report(results.write("a.json", NEW, cases)).summary
    cells = {name: summary.split(f"| `{name}` | 1 | ")[1].split()[0] for name in pairs}
    assert list(cells.values()) == ["0/1", "0/1", "0/1", "1/1", "1/1", "-"]


def test_a_case_name_stays_text_in_markdown(results):
    case = results.case("a`b\n# <img src=x> \x1b[2J", file="cases/x|y.yaml", verdict="subject-diverges")
    summary = results.report(results.write("a.json", NEW, [case])).summary
    assert "- `` cases/x|y.yaml::a`b # <img src=x> \\u001b[2J ``: subject-diverges" in summary
    assert "| `x\\|y` | 1 |" in summary


def test_a_file_of_the_users_is_not_overwritten(results, tmp_path):
    (tmp_path / "data.json").write_text("mine")
    report = results.report(results.write("a.json", NEW, [results.case("a")]), out=".")
    assert (report.status, (tmp_path / "data.json").read_text()) == (2, "mine")


@pytest.mark.parametrize("previous", ["site", "site/data.json", "old", "old/new.json"])
def test_another_random_value_or_wording_is_no_change(results, tmp_path, previous):
    def night(name, text):
        matches = [{"step": 1, "output": "result", "path": ["id"], "pattern": "[a-z]+"}]
        random = results.case("random", results.ok({"id": text}, ["map", "string"]), matches=matches)
        return results.write(name, NEW, [random, results.case("failing", results.error("Bad", text))])

    results.report(night("old/new.json", "abc"))
    summary = results.report(night("now.json", "xyz"), "--previous", tmp_path / previous).summary
    assert "Nothing has changed since" in summary and "##" not in summary


def test_the_summary_gives_only_what_changed(results):
    case, ok = results.case, results.ok
    steady = case("steady", verdict="subject-diverges")
    before = [steady, case("breaks"), case("mends", verdict="oracle-diverges"), case("goes")]
    results.write("old/a.json", NEW, before)
    old = results.write("old/b.json", OLD, [steady]).parent
    broken = case("breaks", ok("x"), subject=ok("breaks"), verdict="oracle-diverges")
    corpus = {"digest": "b", "cases": 4}
    results.write("now/a.json", NEW, [steady, broken, case("mends"), case("comes")], corpus=corpus)
    later = [case("mends", results.error("Bad"), subject=ok("mends"), verdict="oracle-diverges")]
    now = results.write("now/b.json", "terraform@1.16.0", later, corpus=corpus).parent

    summary = results.report(now, "--previous", old).summary.replace("cases/strings/a.yaml::", "")

    assert [line for line in summary.splitlines() if line.startswith(("- ", "## "))] == [
        "## Targets (2)",
        "- `terraform@1.16.0` is new",
        f"- `{OLD}` has no results any more",
        "## Newly failing (2)",
        f"- `breaks`: agree → oracle-diverges in `reference against {NEW}`",
        "- `mends`: not run → oracle-diverges in `reference against terraform@1.16.0`",
        "## No longer failing (1)",
        f"- `mends`: oracle-diverges → agree in `reference against {NEW}`",
        "## Changed behaviour (1)",
        f'- `breaks` on `{NEW}`: `output result = "breaks"` → `output result = "x"`',
        f"## From `{NEW}` to `terraform@1.16.0` (1)",
        '- `mends`: `output result = "mends"; type string` → `error Bad (plan, <expr>:1:1)`',
        "## Cases (2)",
        "- 1 case added: `comes`",
        "- 1 case gone: `goes`",
    ]


def test_earlier_data_that_is_cut_off_is_named(results):
    path = results.write("a.json", NEW, [results.case("a")])
    data = results.report(path).folder / "data.json"
    assert json.loads(data.read_text())["cases"]
    data.write_bytes(data.read_bytes()[:-9])
    report = results.report(path, "--previous", data)
    assert report.status == 2 and str(data) in report.said


def test_a_leaf_that_agreed_by_chance_in_each_run_is_no_change(results):
    def run(name, oracle, flag, size):
        steps = results.ok([flag, "x"], None)
        steps[0]["state"] = {"demo_server.a": {"disk": [{"size": size}]}}
        case = results.case("coin", steps, varying={"subject": [], "oracle": []})
        return results.write(name, oracle, [case])

    report = results.report(
        run("a.json", "terraform@1.15.5", True, 1), run("b.json", "terraform@1.5.7", False, 1)
    )
    assert report.status == 0, report.said
    data = json.loads((report.folder / "data.json").read_text())
    [reading] = (data["readings"][index] for index in set(data["cases"][0]["readings"]))
    assert [line[:2] for line in reading["lines"]] == [
        ["output", 'result = ["(varies)", "x"]'],
        ["state", "demo_server.a.disk[0].size = 1"],
    ]
