"""What replay.sh needs, beside a case's files, to run it by hand."""

import shlex

from harness.program import Program
from harness.sandbox.standins import CONTAINER_FOLDER, CONTAINER_PID, attachment, providers_text
from harness.targets.terraform.module_tree import MANIFEST, module_tree

_FOLDER = ".tfconform"


def replay_files(program: Program) -> dict[str, str]:
    """Path in the case's kept folder, to text. A plain case needs none."""
    scripts = {
        f"{_FOLDER}/step-{step + 1}.sh": _settings(program, step) for step in range(len(program.steps))
    }
    files = {path: script for path, script in scripts.items() if script}
    if program.providers:
        files[f"{_FOLDER}/providers.json"] = providers_text(program)
    return files


def _settings(program: Program, step: int) -> str:
    """replay.sh sources this at the top of the case's tree, once the step's files are there."""
    invocation = program.invocation(step)
    variables = {**invocation.env, **attachment(program.providers, CONTAINER_FOLDER, CONTAINER_PID)}
    lines = []
    if program.root != ".":
        lines.append(f"root={shlex.quote(program.root)}")
    if not invocation.apply:
        lines.append("apply=false")
    if invocation.args:
        lines.append(f"args=({shlex.join(invocation.args)})")
    if variables:
        lines.append(f"variables=({shlex.join(f'{name}={value}' for name, value in variables.items())})")
    if manifest := module_tree(program.steps[step], program.root, invocation.env).manifest:
        lines.append(f'printf %s {shlex.quote(manifest)} >"./$root/{MANIFEST}"')
    return "".join(f"{line}\n" for line in lines)
