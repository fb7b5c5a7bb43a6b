"""Runs every case of the corpus on the reference as each named release, in this process, for `make coverage`.

With no binary, pytest skips the cases that need a feature which the release lacks. The matrix judges them.
"""

import sys

from harness.cli.exits import Complaints
from harness.cli.options import selected_cases
from harness.depth import room_for_deep_values
from harness.observation import Fault
from harness.targets.reference import ReferenceTarget


def main(releases: list[str]) -> None:
    complaints = Complaints()
    cases = selected_cases(["cases"], complaints)
    if complaints.status:
        sys.exit(complaints.status)
    for release in releases:
        outcomes = ReferenceTarget.playing(release).observe(case.program for case in cases)
        for case, outcome in zip(cases, outcomes, strict=True):
            if isinstance(outcome, Fault):
                sys.exit(f"{case.file}:{case.line}: as {release}: {outcome.message}")


if __name__ == "__main__":
    with room_for_deep_values():
        main(sys.argv[1:])
