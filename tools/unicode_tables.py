"""Writes the reference's Unicode tables from a folder of the Unicode Character Database, version 15.0.0."""

import json
import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

from reference_impl.unicode.ranges import merged

VERSION = "15.0.0"
TABLES = Path(__file__).parent.parent / "reference_impl" / "unicode" / "tables.json"

_NAMES_VERSION = 9.0
_NAME_STARTS_SINCE_THEN = {0x1CF2, 0x1CF3}
"""Marks in that version, which a later one made letters."""
_NAME_PARTS_SINCE_THEN = {0x111C9}
"""Punctuation in that version, which a later one made a mark."""
_SYLLABLES = range(0xAC00, 0xD7A4)


def rows(folder: Path, name: str) -> Iterator[tuple[range, list[str]]]:
    """The code points and the further fields of each line."""
    for line in (folder / name).read_text(encoding="utf-8").splitlines():
        points, *fields = (field.strip() for field in line.partition("#")[0].split(";"))
        if points:
            first, _, last = points.partition("..")
            yield range(int(first, 16), int(last or first, 16) + 1), fields


def grouped(folder: Path, name: str) -> dict[str, set[int]]:
    groups: dict[str, set[int]] = defaultdict(set)
    for points, fields in rows(folder, name):
        groups["=".join(fields)].update(points)
    return groups


def ranges_text(points: Iterable[int]) -> str:
    ranges = merged((point, point) for point in points)
    return " ".join(f"{low:x}" if low == high else f"{low:x}-{high:x}" for low, high in ranges)


def mapping_text(mapping: dict[int, list[int]]) -> str:
    return " ".join(",".join(f"{each:x}" for each in (key, *values)) for key, values in mapping.items())


def name_characters(folder: Path) -> dict[str, set[int]]:
    core, ages = grouped(folder, "DerivedCoreProperties.txt"), grouped(folder, "DerivedAge.txt")
    old = set().union(*(points for age, points in ages.items() if float(age) <= _NAMES_VERSION))
    return {
        "start": core["ID_Start"] & old - _NAME_STARTS_SINCE_THEN,
        "continue": core["ID_Continue"] & old - _NAME_PARTS_SINCE_THEN,
    }


def accent_counts(decompositions: dict[int, list[int]], accents: set[int]) -> dict[int, list[int]]:
    """How many accents each character begins and ends with, once wholly decomposed."""

    def decomposed(point: int) -> list[int]:
        parts = decompositions.get(point)
        return [each for part in parts for each in decomposed(part)] if parts else [point]

    def leading(points: list[int]) -> int:
        return next((index for index, point in enumerate(points) if point not in accents), len(points))

    every = {point: decomposed(point) for point in sorted(accents | decompositions.keys())}
    counts = {point: [leading(parts), leading(parts[::-1])] for point, parts in every.items()}
    return {point: pair for point, pair in counts.items() if any(pair) and point not in _SYLLABLES}


def tables(folder: Path) -> dict[str, object]:
    data = {points[0]: fields for points, fields in rows(folder, "UnicodeData.txt")}
    normal = grouped(folder, "DerivedNormalizationProps.txt")
    classes = {point: [int(fields[2])] for point, fields in data.items() if fields[2] != "0"}
    decompositions = {
        point: [int(part, 16) for part in fields[4].split() if not part.startswith("<")]
        for point, fields in data.items()
        if fields[4]
    }
    counts = accent_counts(decompositions, normal["NFC_QC=M"] | classes.keys())
    sets = {
        "category": grouped(folder, "extracted/DerivedGeneralCategory.txt"),
        "script": grouped(folder, "Scripts.txt"),
        "cluster": grouped(folder, "auxiliary/GraphemeBreakProperty.txt")
        | {"Pictograph": grouped(folder, "emoji/emoji-data.txt")["Extended_Pictographic"]},
        "name": name_characters(folder),
        "age": {age: grouped(folder, "DerivedAge.txt")[age] for age in ("14.0", "15.0")},
        "normal": {
            "excluded": normal["Full_Composition_Exclusion"],
            "unsettled": normal["NFC_QC=N"] | {point for point, (first, _) in counts.items() if first},
        },
    }
    mappings = {
        **{
            case: {point: [int(fields[column], 16)] for point, fields in data.items() if fields[column]}
            for case, column in (("upper", 11), ("lower", 12), ("title", 13))
        },
        "fold": {
            points[0]: [int(fields[1], 16)]
            for points, fields in rows(folder, "CaseFolding.txt")
            if fields[0] in ("C", "S")
        },
        "combining class": classes,
        "decomposition": {
            point: parts for point, parts in decompositions.items() if "<" not in data[point][4]
        },
        "accent counts": counts,
    }
    return {
        "source": f"The Unicode Character Database {VERSION}, © 2022 Unicode, Inc., under the Unicode "
        "licence. Written by `make unicode`.",
        "sets": {
            kind: {name: ranges_text(points) for name, points in sorted(named.items())}
            for kind, named in sets.items()
        },
        "mappings": {name: mapping_text(mapping) for name, mapping in mappings.items()},
    }


def main() -> None:
    folder = Path(sys.argv[1] if len(sys.argv) > 1 else "/usr/share/unicode")
    scripts = folder / "Scripts.txt"
    if not scripts.is_file() or not scripts.read_text(encoding="utf-8").startswith(f"# Scripts-{VERSION}"):
        sys.exit(f"{folder} does not hold the Unicode Character Database {VERSION}.")
    TABLES.write_text(json.dumps(tables(folder), indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
