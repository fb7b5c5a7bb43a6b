"""Follows docs/guide.md from top to bottom, as a reader would."""

import os
import re
import subprocess
import sys
from pathlib import Path

GUIDE = Path(__file__).parents[1] / "docs" / "guide.md"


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


def test_every_command_prints_what_the_guide_shows(tmp_path):
    blocks = re.findall(r"```(\w+)\n(.*?)```", GUIDE.read_text(encoding="utf-8"), re.DOTALL)
    assert {language for language, _ in blocks} == {"yaml", "console"}
    for language, block in blocks:
        if language == "yaml":
            save(block, tmp_path)
        else:
            for exchange in re.split(r"^\$ ", block, flags=re.MULTILINE)[1:]:
                command, _, shown = exchange.partition("\n")
                check(command, shown, tmp_path)
