"""Follows the examples of the guide, the README and docs/plan.md, as a reader would."""

import os
import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]
GUIDE = ROOT / "docs" / "guide.md"


def save(block, folder):
    """The block's first line is a comment with its path."""
    path = folder / block.splitlines()[0].removeprefix("# ")
    path.parent.mkdir(parents=True)
    path.write_text(block, encoding="utf-8")


def check(command, shown, folder):
    """A line of `…` stands for any lines."""
    search_path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    environment = {**os.environ, "PATH": search_path, "NO_COLOR": "1"}
    done = subprocess.run(
        command, shell=True, cwd=folder, env=environment, capture_output=True, encoding="utf-8"
    )
    status = int(command.partition("# exits with ")[2] or 0)
    pattern = "".join(r"(.*\n)*?" if line == "…" else f"{re.escape(line)}\n" for line in shown.splitlines())
    assert done.returncode == status, f"$ {command}\n{done.stdout}{done.stderr}"
    assert re.fullmatch(pattern, done.stdout), f"$ {command}\n{done.stdout}"


def follow(console, folder):
    for exchange in re.split(r"^\$ ", console, flags=re.MULTILINE)[1:]:
        command, _, shown = exchange.partition("\n")
        check(command, shown, folder)


def test_every_command_prints_what_the_guide_shows(tmp_path):
    blocks = re.findall(r"```(\w+)\n(.*?)```", GUIDE.read_text(encoding="utf-8"), re.DOTALL)
    assert {language for language, _ in blocks} == {"yaml", "console"}
    for language, block in blocks:
        if language == "yaml":
            save(block, tmp_path)
        else:
            follow(block, tmp_path)


def test_every_command_prints_what_the_page_on_plans_shows():
    page = (ROOT / "docs" / "plan.md").read_text(encoding="utf-8")
    blocks = re.findall(r"```console\n(.*?)```", page, re.DOTALL)
    assert len(blocks) == 3
    for block in blocks:
        follow(block, ROOT)


def test_the_table_of_the_readme_leads_with_three_commands_that_run():
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    plan, diff, explain = re.findall(r"^\|[^|\n]*\| `(tfconform [^`]*)`", readme, re.MULTILINE)[:3]
    check(plan, "…\nPlan: 2 to add, 0 to change, 0 to destroy.", ROOT)
    check(f"{diff} # exits with 1", "Deleted (2)\n…", ROOT)
    check(f"{explain} | grep -c 'can never be true'", "1", ROOT)
