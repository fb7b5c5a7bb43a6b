import re

import pytest
from playwright.sync_api import expect

from harness.catalogue import CHANGES, LISTED, contrast

OLDEST, OLD, NEW = "terraform@1.3.9", "terraform@1.5.7", "terraform@1.15.5"
FEATURE, RESULT = CHANGES["issensitive-function"], CHANGES["refined-unknowns"]
NEEDING = ["one", "two", FEATURE.name]


def cited(release, change, skip=False):
    return {"reason": contrast([change], LISTED[release]), "skip": skip, "changes": [change.name]}


def plain(text):
    return text.replace("`", "")


@pytest.fixture(scope="module")
def site(shared_results):
    """As the matrix runs it, and with one more run of plain `reference`, which skips what is lacking."""
    results, unknown = shared_results, shared_results.error("Call to unknown function")
    played = {"spelling": f"reference:{OLD}", "name": f"reference:{OLD}", "product": "reference"}
    refined = results.case("refined", results.ok("old"), difference=cited(OLD, RESULT))
    gap = results.case("gap", subject=results.ok("wrong"), verdict="subject-diverges")
    ran = [results.case(name, unknown, difference=cited(OLD, FEATURE)) for name in NEEDING]

    def skipped(release):
        return [results.case(name, difference=cited(release, FEATURE, skip=True)) for name in NEEDING]

    return results.report(
        results.write("new.json", NEW, [results.case(name) for name in [*NEEDING, "refined", "gap"]]),
        results.write("plain.json", OLD, skipped(OLD)),
        results.write("old.json", OLD, [*ran, refined, gap], subject=played),
        results.write("oldest.json", OLDEST, skipped(OLDEST)),
    )


def test_a_cause_is_told_once_for_each_release_with_its_cases_folded(visit, site):
    page = visit(site, f"#from={OLD}")
    expect(page.locator(".cause .change")).to_have_text([RESULT.name, FEATURE.name])
    expect(page.locator(".cause .chip")).to_have_text(["can break", "new feature"])
    expect(page.locator("#changes .name")).to_have_count(0)

    page.locator(".cause .change").last.click()
    feature = page.locator(".cause").last
    expect(feature.locator(".name")).to_have_text([FEATURE.name, "one", "two"])
    sentences = [f"Terraform 1.5.7: {FEATURE.before}", f"Terraform 1.15.5: {FEATURE.after}"]
    expect(feature.locator(".why")).to_have_text(list(map(plain, sentences)))

    page.click("#swap")
    expect(page.locator(".cause .change")).to_have_text([FEATURE.name, RESULT.name])
    expect(page.locator(".cause .chip")).to_have_text(["can break", "can break"])


def test_the_reference_as_a_release_stands_behind_that_release(visit, site):
    page = visit(site, "#case=cases/strings/a.yaml::gap")
    expect(page.locator("#heatmap thead span")).to_have_text(["1.3.9", "1.5.7", "1.15.5", "reference"])
    expect(page.get_by_label(re.compile("^a on Terraform 1.5.7: .* failing verdict"))).to_be_visible()
    expect(page.locator("#linked .reading h3").last).to_have_text(f"reference:{OLD}")
    assert f"`reference:{OLD}` |" not in site.summary

    page.goto(site.url + "#case=cases/strings/a.yaml::one")
    expect(page.locator("#linked")).to_contain_text("Call to unknown function")
    expect(page.locator("#linked")).not_to_contain_text("reference:")


def test_releases_that_lack_the_same_feature_are_alike(visit, site):
    page = visit(site, f"#from={OLDEST}&to={OLD}")
    expect(page.locator("#changes .count")).to_contain_text("0 of 3 cases changed")


def test_reasons_in_free_text_are_grouped_by_what_they_say(visit, results):
    reasons = {
        "a": "Reports `Invalid index` at main.tf:1:1, not at main.tf:2:8.",
        "b": "In step 2, reports `Invalid index` in 5 places, not 6.",
        "c": "Gives `output.result` the value `1`, not `2`.",
        "d": "[from-a-later-version] On terraform@1.5.7: It is refused.",
    }
    cases = [
        results.case(
            name,
            results.ok(1) if name == "c" else results.error("Invalid index"),
            subject=results.ok(name),
            difference={"reason": reason, "skip": False, "changes": ["from-a-later-version"] * (name == "d")},
        )
        for name, reason in reasons.items()
    ]
    page = visit(results.report(results.write("old.json", OLD, cases)), f"#from={OLD}&to=reference")
    headings = [
        "Gives another value or type.",
        "Reports Invalid index at another place, or naming something else.",
        reasons["d"],
    ]
    expect(page.locator(".lead")).to_have_text([f"Terraform 1.5.7: {each}" for each in headings])
    page.locator(".lead").nth(1).click()
    expect(page.locator(".case .why")).to_have_text([f"Terraform 1.5.7: {plain(reasons[n])}" for n in "ab"])
