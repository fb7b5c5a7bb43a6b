"""Pairing the members of two collections that have no order."""

from collections.abc import Callable, Sequence


def best_matching(
    left: Sequence[int], right: Sequence[int], fit: Callable[[int, int], bool]
) -> dict[int, int]:
    """From right to left, by augmenting paths: a loose member may have to give up its first choice."""
    options = {ours: [theirs for theirs in right if fit(ours, theirs)] for ours in left}
    partners: dict[int, int] = {}

    def place(ours: int, tried: set[int]) -> bool:
        for theirs in sorted(options[ours], key=partners.__contains__):
            if theirs not in tried:
                tried.add(theirs)
                if theirs not in partners or place(partners[theirs], tried):
                    partners[theirs] = ours
                    return True
        return False

    for ours in left:
        place(ours, set())
    return partners


def nearest_pairs(
    left: Sequence[int], right: Sequence[int], distance: Callable[[int, int], int]
) -> dict[int, int]:
    """From right to left: as many as can be at no distance, and then the nearest first."""
    if len(left) == len(right) == 1:
        return {right[0]: left[0]}
    distances = {(ours, theirs): distance(ours, theirs) for ours in left for theirs in right}
    partners = best_matching(left, right, lambda ours, theirs: not distances[ours, theirs])
    taken = set(partners.values())
    for ours, theirs in sorted(distances, key=distances.__getitem__):
        if theirs not in partners and ours not in taken:
            partners[theirs] = ours
            taken.add(ours)
    return partners
