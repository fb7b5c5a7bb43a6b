"""The named changes that a folder meets, for people and as JSON."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from harness.catalogue import has, sentence_on
from harness.plans.report import place_json
from harness.plans.secrets import Secrets
from harness.plans.upgrades import Met, Upgrade

_MOST_EFFECTS = 3
_MOST_OTHER_PLACES = 5


def upgrade_lines(upgrade: Upgrade, secrets: Secrets) -> Iterator[str]:
    between = " and ".join(each.name for each in upgrade.releases)
    other = "Other changes" if upgrade.causes else "Changes"
    for listed, heading, most in (
        (upgrade.causes, f"Changes between {between} that cause this", None),
        (upgrade.also_met, f"{other} between {between} that the folder meets", _MOST_OTHER_PLACES),
    ):
        groups = [(change, list(same)) for change, same in groupby(listed, key=lambda met: met.change)]
        yield from [f"{heading} ({len(groups)})", ""] if groups else ()
        for change, places in groups:
            yield f"  {change.name}"
            yield from (f"    {sentence_on(each, change)}" for each in upgrade.releases)
            yield from (f"    {secrets.scrubbed(_place_line(each))}" for each in places[:most])
            if most and len(places) > most:
                yield f"    and at {len(places) - most} more places, which --json lists"
            yield ""


def _place_line(met: Met) -> str:
    effects = list(met.effects[:_MOST_EFFECTS])
    if len(met.effects) > _MOST_EFFECTS:
        effects.append(f"and {len(met.effects) - _MOST_EFFECTS} more")
    return ": ".join(filter(None, [str(met.place or "(no place)"), "; ".join(effects)]))


def met_json(listed: Sequence[Met], upgrade: Upgrade) -> list[dict[str, object]]:
    """With the keys that every other cause has."""
    return [
        {
            "action": "change",
            "summary": " ".join(sentence_on(each, change) for each in upgrade.releases),
            **place_json(place),
            "in": "after",
            "argument": None,
            "instances": [],
            "origins": [],
            "findings": [],
            "change": change.name,
            **{
                side: change.after if has(release, change) else change.before
                for side, release in zip(("before", "after"), upgrade.releases, strict=True)
            },
            "effects": effects,
        }
        for change, place, effects, _ in listed
    ]
