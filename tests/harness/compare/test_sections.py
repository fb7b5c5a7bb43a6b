"""The plan and the state: compared by path, stated in part, and excused only as far as an entry says."""

from decimal import Decimal
from pathlib import Path

import pytest

from harness.casefile.loader import CaseFileError
from harness.observation import SECTIONS
from harness.report.failure import failure_text
from harness.verdicts import judge

SERVER = """
resource "demo_server" "a" {
  name = "x"
  tags = { team = "red" }
  disk { size = 1 }
  disk { size = 2 }
}
resource "demo_server" "b" { name = demo_server.a.id }
output "ip" { value = demo_server.b.ip }
"""
FIREWALL = """
resource "demo_server" "a" { name = "x" }
resource "demo_firewall" "f" {
  rule {
    port     = 1
    protocol = demo_server.a.ip
  }
  rule {
    port     = 2
    protocol = "tcp"
  }
}
"""


def causes(judgement):
    return [f"{each.kind} {each.path}" for each in judgement.divergences if not each.follows]


def test_the_planned_value_is_shown_and_not_the_ids_that_follow(played, demo_case):
    case, subject = demo_case(SERVER), played("old", swap=("size = 1", "size = 3"))
    judgement = subject.judged(case)
    assert causes(judgement) == ["resources demo_server.a.disk[0].size"]
    assert {"demo_server.a.id", "demo_server.b.ip", "output.ip"} <= {
        each.path for each in judgement.divergences
    }
    text = failure_text(case, judgement, subject.side(case), played().side(case))
    assert "resources at demo_server.a.disk[0].size\n" in text and "demo_server.id-" not in text


@pytest.mark.parametrize("answer", [True, "1", Decimal("1." + "0" * 40 + "1"), None])
def test_a_planned_number_is_exact(played, demo_case, answer):
    subject = played(
        "old", lambda steps: steps[0]["resources"]["demo_server.a"]["after"]["disk"][0].update(size=answer)
    )
    assert causes(subject.judged(demo_case(SERVER))) == ["resources demo_server.a.disk[0].size"]


@pytest.mark.parametrize("section", SECTIONS)
def test_every_section_is_compared_unless_it_is_left_out(played, demo_case, section):
    case = demo_case(SERVER)
    extra = played("old", lambda steps: steps[0][section].update(more={}))
    assert [each.kind for each in extra.judged(case).divergences] == [section]
    assert played("old", lambda steps: steps[0].pop(section)).judged(case).verdict == "agree"


def test_a_list_has_an_order(played, demo_case):
    subject = played("old", lambda steps: steps[0]["state"]["demo_server.a"]["disk"].reverse())
    assert subject.judged(demo_case(SERVER)).verdict == "subject-diverges"


@pytest.mark.parametrize(("marks_follow", "verdict"), [(True, "agree"), (False, "subject-diverges")])
def test_a_set_has_none_and_its_marks_go_with_its_members(played, demo_case, marks_follow, verdict):
    def reverse(steps):
        change = steps[0]["resources"]["demo_firewall.f"]
        change["after"]["rule"].reverse()
        steps[0]["state"]["demo_firewall.f"]["rule"].reverse()
        for path in change["unknown"] if marks_follow else ():
            if path[0] == "rule":
                path[1] = 1 - path[1]

    assert played("old", reverse).judged(demo_case(FIREWALL)).verdict == verdict


@pytest.mark.parametrize(("function", "verdict"), [("toset", "agree"), ("tolist", "subject-diverges")])
def test_the_state_tells_whether_a_dynamic_value_is_a_set(played, demo_case, function, verdict):
    def reverse(steps):
        steps[0]["resources"]["terraform_data.d"]["after"]["input"].reverse()
        steps[0]["state"]["terraform_data.d"]["input"]["value"].reverse()

    case = demo_case(f'resource "terraform_data" "d" {{ input = {function}([1, 2]) }}')
    assert played("old", reverse).judged(case).verdict == verdict


@pytest.mark.parametrize(
    ("config", "expect", "is_met"),
    [
        (SERVER, "resources: {demo_server.a: {after: {disk: [{size: 1}, {}], size: null}}}", True),
        (SERVER, "resources: {demo_server.a: {after: {disk: [{size: 2}, {size: 1}]}}}", False),
        (SERVER, "resources: {demo_server.a: {after: {disk: [{size: 1}]}}}", False),
        (SERVER, "resources: {demo_server.a: {after: {disk: [{size: true}, {}]}}}", False),
        (SERVER, "resources: {demo_server.a: {after: {tags: {}}}}", False),
        (SERVER, "resources: {demo_server.a: {after: {id: null}}}", False),
        (SERVER, "resources: {demo_server.a: {after: {nmae: x}}}", False),
        (SERVER, "resources: {demo_server.a: {actions: [update]}}", False),
        (SERVER, "resources: {demo_server.a: {unknown: [[id]]}}", False),
        (SERVER, "resources: {demo_server.a: {sensitive: [[password], [key]]}}", True),
        (SERVER, "resources: {demo_server.a: null}", False),
        (SERVER, "resources: {demo_server.c: null}", True),
        (SERVER, "resources: {demo_server.c: {}}", False),
        (SERVER, "resources: {}", False),
        (SERVER, "state: {demo_server.a: {tags: {team: red}}}", True),
        (SERVER, "state: {demo_server.a: {tags: {team: blue}}}", False),
        (FIREWALL, "state: {demo_firewall.f: {rule: [{port: 2}, {port: 1}]}}", True),
        (FIREWALL, "state: {demo_firewall.f: {rule: [{}, {port: 2}]}}", True),
        (FIREWALL, "state: {demo_firewall.f: {rule: [{port: 2}, {port: 2}]}}", False),
    ],
)
def test_an_expectation_states_any_part(played, demo_case, config, expect, is_met):
    case = demo_case(config, f"expect: {{{expect}}}")
    assert (judge(case, played().side(case), None).verdict == "agree") == is_met


def test_a_misspelt_key_of_a_change_is_refused(demo_case):
    with pytest.raises(CaseFileError, match="Did you mean `moved_from`"):
        demo_case(SERVER, "expect: {resources: {a.b: {moved_form: null}}}")


def entry(expect):
    return f'differences: [{{targets: ["terraform < 1.10"], reason: r, expect: {expect}}}]'


SIZE = "{resources: {demo_server.a: {after: {disk: [{size: 3}, {}]}}}}"


def banana(*path):
    def edit(steps):
        owner = steps[0]
        for key in path[:-1]:
            owner = owner[key]
        owner[path[-1]] = "banana"

    return edit


@pytest.mark.parametrize(
    ("expect", "edit", "verdict"),
    [
        (SIZE, None, "known"),
        ("{}", None, "subject-diverges"),
        ("{resources: {demo_server.a: {after: {name: x}}}}", None, "subject-diverges"),
        (SIZE, banana("outputs", "ip", "value"), "subject-diverges"),
        (SIZE, banana("state", "demo_server.a", "id"), "subject-diverges"),
        (SIZE, banana("state", "demo_server.a", "disk", 0, "size"), "subject-diverges"),
        (SIZE, banana("resources", "demo_server.a", "after", "name"), "subject-diverges"),
    ],
)
def test_an_entry_excuses_what_it_states_and_what_follows(played, demo_case, expect, edit, verdict):
    subject = played("old", edit, ("size = 1", "size = 3"))
    assert subject.judged(demo_case(SERVER, entry(expect))).verdict == verdict


@pytest.mark.parametrize(
    ("config", "expect"),
    [
        ('output "a" { value = 1 }\noutput "b" { value = 1 }', "{outputs: {a: {value: 3}, b: {}}}"),
        (
            'resource "terraform_data" "d" { input = { a = 1, b = 1 } }',
            "{resources: {terraform_data.d: {after: {input: {a: 3}}}}}",
        ),
    ],
)
def test_the_same_difference_beside_a_stated_one_does_not_follow(played, demo_case, config, expect):
    [path] = causes(played("old", swap=("= 1", "= 3")).judged(demo_case(config, entry(expect))))
    assert path.endswith(".b")


def test_a_message_must_be_stated_too(played, demo_case):
    config = (
        'variable "v" {\n default = 1\n validation {\n condition = var.v > 1\n error_message = "One."\n}\n}'
    )
    subject = played("old", swap=("One", "Two"))
    assert subject.judged(demo_case(config, entry("{errors: any}"))).verdict == "subject-diverges"
    assert subject.judged(demo_case(config, entry("{error: {messages: [Two.]}}"))).verdict == "known"


def test_every_blind_spot_is_seen(tfconform):
    file = Path(__file__).parents[2] / "data" / "blind-spots.yaml"
    assert "verdicts: 6 subject-diverges\n" in tfconform("run", file, "--subject", "terraform@1.5.7").stdout


@pytest.mark.parametrize(
    ("expect", "words"),
    [
        ("{error: {}}", "`{}` in `error` checks nothing"),
        ("{warnings: [{}]}", "`{}` in `warnings` checks nothing"),
        ("{outputs: {o: {matches: {}}}}", "an empty `matches`"),
        ("{errors: [{summary: E, mentions: []}]}", "an empty `mentions`"),
        ("{error: {summary: E, mentions: ['']}}", "an empty `mentions`"),
    ],
)
def test_a_key_that_checks_nothing_gives_a_notice(demo_case, expect, words):
    for keys in (f"expect: {expect}", entry(expect), f"steps: [{{expect: {expect}}}]"):
        [notice] = demo_case(SERVER, keys).notices
        assert notice.startswith(f"c.yaml:5: {words}")


def test_a_pattern_that_backtracks_is_stopped(played, demo_case):
    case = demo_case(
        f'output "o" {{ value = "{"a" * 60}!" }}', "expect: {outputs: {o: {matches: '(a|aa)+'}}}"
    )
    judgement = judge(case, played().side(case), None, timeout=0.05)
    assert (judgement.verdict, judgement.reason) == ("no-verdict", "`matches: (a|aa)+` took more than 0.05 s")
