"""A change to the `differences` of one case, as edits of the file's text."""

from dataclasses import dataclass, field

from harness.casefile.decode import node_json
from harness.casefile.editing import Edit, change_items, own_mapping, set_entry
from harness.casefile.tree import Mapping, Node, Sequence
from harness.observation import Json

_KEY = "differences"


@dataclass(frozen=True, slots=True)
class Amendment:
    selectors: dict[int, list[Json]] = field(default_factory=dict)
    """New `targets`, by the index of the entry. An entry that is left with none is removed."""
    added: list[Json] = field(default_factory=list)

    def edits(self, text: str, root: Node, index: int) -> list[Edit] | None:
        """None where the place is shared with another case."""
        case = own_mapping(root, "cases", index)
        if case is None:
            return None
        listed = _listed(case)
        if listed is None or listed.is_flow or own_mapping(case, _KEY, 0) is None:
            return [set_entry(text, case, _KEY, self._whole(listed))]
        edits = []
        for position, selectors in self.selectors.items():
            entry = own_mapping(case, _KEY, position)
            if entry is None:
                return None
            if selectors:
                edits.append(set_entry(text, entry, "targets", selectors))
        removed = [position for position, selectors in self.selectors.items() if not selectors]
        return edits + change_items(text, case, _KEY, removed, self.added)

    def _whole(self, listed: Sequence | None) -> list[Json]:
        kept: list[Json] = []
        for position, item in enumerate(listed.items if listed else ()):
            entry = node_json(item)
            assert isinstance(entry, dict)
            if selectors := self.selectors.get(position, entry["targets"]):
                kept.append({**entry, "targets": selectors})
        return kept + self.added


def written_selectors(case: Node) -> list[list[str]]:
    listed = _listed(case)
    rows = [node_json(item.find("targets")) for item in (listed.items if listed else ())]
    return [list(map(str, row)) for row in rows if isinstance(row, list)]


def _listed(case: Node) -> Sequence | None:
    listed = case.child(_KEY) if isinstance(case, Mapping) and _KEY in case.entries else None
    return listed if isinstance(listed, Sequence) else None
