"""Root modules to time: those of a given folder, or the corpus's own cloud modules."""

import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import click

from benchmarks.baselines import TFCONFORM
from harness.casefile.discovery import packaged_corpus
from harness.casefile.loader import load_cases
from harness.program import Program

_CLOUDS = ("aws", "google", "azure")


@dataclass(frozen=True, slots=True)
class Example:
    folder: Path
    case_file: Path
    """What `tfconform import` makes of it, with `apply: false`."""

    @property
    def program(self) -> Program:
        return load_cases(self.case_file)[0].program


def examples(modules: Path | None, scratch: Path) -> list[Example]:
    """Each folder in an `examples` folder that `import` accepts. The case files go to `scratch`."""
    found = []
    roots = {each.parent for each in (modules or _laid_out(scratch / "modules")).glob("**/examples/*/*.tf")}
    for index, folder in enumerate(sorted(each for each in roots if ".terraform" not in each.parts)):
        imported = subprocess.run([*TFCONFORM, "import", folder], capture_output=True)
        if imported.returncode:
            print(f"Left out, since `import` refuses it: {folder}", file=sys.stderr)
            continue
        case_file = scratch / f"{index}.yaml"
        case_file.write_bytes(imported.stdout + b"    apply: false\n")
        found.append(Example(folder, case_file))
    if not found:
        raise click.UsageError(f"{modules} has no examples/*/ folder that can be imported.")
    return found


def _laid_out(modules: Path) -> Path:
    for cloud in _CLOUDS:
        for case in load_cases(packaged_corpus() / "realistic" / f"{cloud}.yaml"):
            for name, text in case.program.steps[0].items():
                path = modules / "examples" / case.name / name
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_text(text)
    return modules
