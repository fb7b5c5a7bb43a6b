from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from harness.targets.terraform.releases import DEFAULT_ORACLE, RELEASES

OLD, TOFU = "terraform@1.5.7", "opentofu@1.11.5"
HOSTILE = "</script><img src=x onerror=alert(1)><!--<script>\"'&amp; {{ 7*7 }} #&case=%"


@pytest.fixture(scope="module")
def site(shared_results):
    results, lists = shared_results, {"file": "cases/lists/a.yaml"}
    steady = [
        results.case("upper", tags=["text"], source="https://example.com/report"),
        results.case("long" * 60, file="cases/strings/b.yaml"),
    ]
    negative, modern = results.case("negative", **lists), results.case("modern", **lists)
    old_negative = results.case(
        "negative",
        results.error("Invalid index"),
        subject=results.ok("negative"),
        difference={"reason": "`element` refused it.", "skip": False},
        **lists,
    )
    lacking = results.case("modern", difference={"reason": "It came in 1.9.", "skip": True}, **lists)
    failing = results.case("modern", results.ok("x"), subject=results.ok("modern"), verdict="oracle-diverges")
    return results.report(
        results.write("new.json", DEFAULT_ORACLE, [*steady, negative, modern]),
        results.write("old.json", OLD, [*steady, old_negative, lacking]),
        results.write("tofu.json", TOFU, [*steady, negative, failing | lists]),
    )


def names(page, section):
    return page.locator(f"#{section} .count + .list .name")


def test_a_cell_of_the_heat_map_leads_to_its_changes(visit, site):
    page = visit(site)
    expect(page.locator("#heatmap tbody tr").first.locator("td")).to_have_text(["2", "2", "–", "1", "0"])
    reasons = ["Terraform 1.5.7: element refused it.", "Terraform 1.5.7: It came in 1.9."]
    expect(page.locator("#changes .why")).to_have_text(reasons)

    page.get_by_label("lists on OpenTofu 1.11.5: 1 of 2 cases differ, with a failing verdict").click()
    expect(names(page, "changes")).to_have_text(["modern"])
    names(page, "changes").click()
    expect(page.locator("#changes .marked dd")).to_have_text(['result = "modern"', 'result = "x"'])

    page.go_back()
    page.select_option("[data-key=kind]", "status")
    expect(names(page, "changes")).to_have_text(["negative"])
    page.select_option("[data-key=base]", OLD)
    expect(page.locator("#heatmap tbody tr").first.locator("td")).to_have_text(["2", "–", "2", "2", "2"])


def test_a_change_shows_the_place_at_which_two_values_part(visit, results):
    def steps(last, **more):
        return [results.ok(["the same on both"] * 9 + [last], ["list", "string"])[0] | more]

    cases = [
        results.case("late", steps("new"), subject=steps("old")),
        results.case("unknown", steps("", unknown=[]), subject=steps("", unknown=["result"])),
    ]
    late, unknown = visit(results.report(results.write("a.json", OLD, cases))).locator(".contrast").all()
    expect(late).to_have_text('…", "the same on both", "old", ]→…", "the same on both", "new", ]')
    expect(unknown).to_have_text("result (known after apply)→known in the plan")


def test_search_and_filters_narrow_the_cases_and_survive_a_reload(visit, site):
    page = visit(site)
    page.fill("[data-key=q]", "INDEX invalid")
    page.reload()
    expect(names(page, "cases")).to_have_text(["negative"])
    page.fill("[data-key=q]", "")
    for key, value, found in [
        ("tag", "text", ["upper"]),
        ("topic", "lists", ["negative", "modern"]),
        ("show", "failing", ["modern"]),
    ]:
        page.select_option(f"[data-key={key}]", value)
        expect(names(page, "cases")).to_have_text(found)
        page.select_option(f"[data-key={key}]", "")


def test_a_link_opens_its_case_with_alike_targets_together(visit, site):
    page = visit(site, "#from=gone&show=constructor&case=cases/lists/a.yaml::negative")
    cards = page.locator("#linked .reading")
    expect(cards.first).to_be_in_viewport()
    expect(cards.locator("h3")).to_have_text(["Terraform 1.5.7", "Terraform 1.15.5OpenTofu 1.11.5reference"])
    expect(cards.first).to_contain_text("Invalid index (plan, <expr>:1:1)element refused it.")

    page.goto(site.url + "#case=cases/strings/a.yaml::upper")
    expect(page.locator("#linked a").first).to_have_attribute("href", "https://example.com/report")
    page.goto(site.url + "#case=nothing")
    expect(page.locator("#linked")).to_have_text("This report has no case nothing.")


def test_the_keyboard_reaches_a_cell_and_a_case(visit, site):
    page = visit(site)
    page.focus("[data-key=base]")
    for key in ("Tab", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#changes-title")).to_be_focused()
    expect(page.locator("[data-key=to]")).to_have_value(TOFU)

    page.focus("#swap")
    page.keyboard.type("/upper")
    for key in ("Tab", "Tab", "Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#cases figure pre")).to_have_text("upper")


def test_it_fits_a_phone_in_light_and_dark(visit, site):
    fragment = "#case=cases/strings/b.yaml::" + "long" * 60
    page = visit(site, fragment, viewport={"width": 320, "height": 640}, color_scheme="dark")
    expect(page.locator("#linked .reading")).to_be_visible()
    page.get_by_role("button", name="strings").click()
    expect(page.locator("#heatmap .file th")).to_have_text(["a", "b"])
    assert page.evaluate("document.documentElement.scrollWidth") == 320

    expect(page.locator("body")).to_have_css("background-color", "rgb(17, 20, 27)")
    page.click("#theme")
    expect(page.locator("body")).to_have_css("background-color", "rgb(246, 247, 249)")


def test_hostile_text_stays_text(visit, results):
    texts = {"description": HOSTILE, "tags": [HOSTILE], "reason": HOSTILE, "verdict": "subject-diverges"}
    case = results.case(
        HOSTILE,
        results.error(HOSTILE, HOSTILE),
        subject=results.ok({HOSTILE: "\u202e"}, ["map", "string"]),
        difference={"reason": HOSTILE, "skip": False},
        file=f"cases/{HOSTILE}.yaml",
        source="javascript:alert(1)//https://example.com",
        inputs={"config": HOSTILE, "files": {HOSTILE: HOSTILE}, "vars": {"a": HOSTILE}},
        **texts,
    )
    subject = {"spelling": HOSTILE, "name": HOSTILE, "product": "command"}
    path = results.write("a.json", OLD, [case], subject=subject, bad_files=[HOSTILE])
    page = visit(results.report(path, "--partial"))

    names(page, "changes").click()
    page.click("#changes .permalink")

    expect(page.locator("#linked .name")).to_have_text(HOSTILE)
    expect(page.locator("#linked figure pre").first).to_have_text(HOSTILE)
    expect(page.locator("#linked .readings")).to_contain_text("\\u202e")
    expect(page.get_by_role("alert")).to_contain_text(HOSTILE)
    expect(page.locator(".figures tbody th").first).to_have_text(HOSTILE)
    assert page.locator("img, a:not([href^='#'])").count() == 0
    assert page.locator("script").count() == 2


def test_5000_cases_by_15_targets_share_readings_and_draw_lazily(visit, results):
    cases = [results.case(f"case-{n}", file=f"cases/t{n % 20}/f{n % 200}.yaml") for n in range(5000)]
    for number, release in enumerate(RELEASES):
        changed = [
            results.case(each["name"], results.error("Bad"), subject=results.ok(each["name"]))
            | {"file": each["file"], "verdict": "known"}
            for each in cases[: 0 if release == DEFAULT_ORACLE else 200 + number]
        ]
        folder = results.write(f"r/{number}.json", release, changed + cases[len(changed) :]).parent
    report = results.report(folder)
    assert (report.folder / "index.html").stat().st_size < 3_000_000

    page = visit(report, "#" + urlencode({"from": RELEASES[0]}))

    expect(page.locator("#changes .count")).to_contain_text("200 of 5,000 cases changed")
    assert page.locator("*").count() < 4000
    page.click("#cases .more")
    expect(names(page, "cases")).to_have_count(125)
    page.fill("[data-key=q]", "case-4999")
    expect(names(page, "cases")).to_have_text(["case-4999"])


def test_the_planned_cause_is_open_on_both_cards_and_the_ids_are_folded(visit, results):
    def steps(size):
        change = {"actions": ["create"], "after": {"disk": [{"size": size}]}, "unknown": [], "sensitive": []}
        ids = {f"id{number}": f"made-of-{size}" for number in range(12)}
        return [{"status": "ok", "resources": {"demo_server.a": change}, "state": {"demo_server.a": ids}}]

    case = results.case("disk", steps(1), subject=steps(2))
    page = visit(
        results.report(results.write("r.json", DEFAULT_ORACLE, [case])), "#case=cases/strings/a.yaml::disk"
    )
    shown = page.locator(".reading dd:visible", has_text="demo_server.a.")
    expect(shown).to_have_text([f"demo_server.a.disk[0].size = {size}" for size in (1, 2)])
