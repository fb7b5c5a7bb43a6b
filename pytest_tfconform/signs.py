"""Telling a case file from other people's YAML by its text, which need not even be valid."""

import codecs
import difflib
import re
from enum import IntEnum
from pathlib import Path

_MOST_BYTES = 8 * 1024**2
_ENCODINGS = {codecs.BOM_UTF16_LE: "utf-16", codecs.BOM_UTF16_BE: "utf-16"}
_KEY = re.compile(r"""(?m)(?:^[ \t-]*|[{,\[][ \t]*)["']?([\w./-]+)["']?[ \t]*:(?!//)""")
_OUTER_KEY = re.compile(r"""(?m)^(?:[ \t{]*"|\{?'?)([\w-]+)["']? *:""")
_TERRAFORM_FILE = re.compile(r"\.(tf|tofu)(\.json)?\Z")
_TERRAFORM_BLOCK = re.compile(
    r'\b(resource|data|variable|output|module|provider|check|ephemeral) \\?"[\w-]+\\?"( \\?"[\w-]+\\?")? *\{'
    r"|\b(locals|terraform|moved|removed) \{"
)
_CONFIG_AS_TEXT = re.compile(r"""\bconfig["']?: +(\||.* = )""")


class Likeness(IntEnum):
    FOREIGN = 0
    DOUBTFUL = 1
    """A case file with a mistake, if it lies among others."""
    LISTS_CASES = 2
    """It has the key `cases`, as do the files of other tools."""
    OURS = 3


def likeness(path: Path) -> Likeness:
    try:
        # Reading a pipe would wait for ever.
        if not path.is_file():
            return Likeness.DOUBTFUL
        with path.open("rb") as file:
            data = file.read(_MOST_BYTES)
    except OSError:
        return Likeness.DOUBTFUL
    text = data.decode(_ENCODINGS.get(data[:2], "utf-8-sig"), errors="replace")
    keys, outer_keys = set(_KEY.findall(text)), set(_OUTER_KEY.findall(text))
    has_input = (
        "expr" in keys
        or any(map(_TERRAFORM_FILE.search, keys))
        or _TERRAFORM_BLOCK.search(text)
        or ("expect" in keys and _CONFIG_AS_TEXT.search(text))
    )
    if has_input and ("cases" in outer_keys or "expect" in keys):
        return Likeness.OURS
    if "cases" in outer_keys:
        return Likeness.LISTS_CASES
    is_misspelt = difflib.get_close_matches("cases", [key.lower() for key in outer_keys], cutoff=0.75)
    return Likeness.DOUBTFUL if has_input or is_misspelt or "cases" in keys or not keys else Likeness.FOREIGN
