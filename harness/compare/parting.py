"""Where two runs of one program part, once chance, the clock and the host are allowed for."""

from collections.abc import Iterator, Sequence

from harness.compare.random_ids import NAMED, drawn_ids, with_named_ids
from harness.compare.resource_types import played_types
from harness.compare.sources import may_vary
from harness.compare.spots import SECTION_KINDS, Kind, Lens, Spot, Spots
from harness.compare.steps import differences
from harness.compare.values import leaves
from harness.compare.variation import ROUNDS, Steps, Witness, escaping
from harness.expectation import Expectation
from harness.observation import Json
from harness.program import Program


def lens_for(program: Program) -> Lens:
    return Lens(played_types(program), may_vary(program))


class Parting:
    def __init__(
        self, ours: Steps, theirs: Steps, lens: Lens, *expectations: Sequence[Expectation | None]
    ) -> None:
        """The expectations only say, by `matches`, which leaves may vary."""
        our_ids, their_ids = drawn_ids(ours), drawn_ids(theirs)
        # An id that one side does not show, or not in Terraform's form, is left for further runs to judge.
        self._named = our_ids.keys() & their_ids.keys()
        shown = all(step.state is not None for step in (*ours, *theirs))
        self._may_vary = lens.pairs_keys or (shown and our_ids.keys() != their_ids.keys())
        self._lens, self._expectations, self._first = lens, expectations, theirs
        self.ours, self.theirs = (with_named_ids(each, self._named) for each in (ours, theirs))
        self.spots = self._contrast(ours)

    def _contrast(self, steps: Steps) -> Spots:
        rows = zip(with_named_ids(steps, self._named), self.theirs, *self._expectations, strict=True)
        return [
            (index, spot) for index, row in enumerate(rows) for spot in differences(*row, lens=self._lens)
        ]

    def escaping(self, spots: Spots, subject: Witness, oracle: Witness, rounds: int = ROUNDS) -> Spots:
        """Runs the program again, but only if there are spots and something in it can vary."""
        if not (spots and self._may_vary):
            return []
        return escaping(spots, subject, oracle, self._first, self._contrast, rounds)

    def id_spots(self) -> Iterator[tuple[int, Spot]]:
        """The leaves that agree only in whose id they hold."""
        for index, step in enumerate(self.theirs if self._named else ()):
            tables: dict[Kind, Json] = {
                "value": {name: each.value for name, each in (step.outputs or {}).items()}
            }
            tables |= {kind: getattr(step, kind) for kind in SECTION_KINDS}
            for kind, table in tables.items():
                for path, leaf in leaves(table):
                    if isinstance(leaf, str) and NAMED in leaf:
                        yield index, Spot(kind, str(path[0]), path[1:])
