"""Prints the seconds that tfparse takes for a JSON list of expressions. It runs in tfparse's environment."""

import json
import sys
import tempfile
import timeit
from pathlib import Path

from tfparse import load_from_path

with tempfile.TemporaryDirectory() as scratch:
    # tfparse reads only folders. Writing them is not timed.
    folders = []
    for index, source in enumerate(json.loads(sys.argv[1])):
        folders.append(Path(scratch, str(index)))
        folders[-1].mkdir()
        (folders[-1] / "main.tf").write_text(f'output "result" {{\n  value = {source}\n}}\n')
    print(min(timeit.repeat(lambda: [load_from_path(str(each)) for each in folders], repeat=5, number=1)))
