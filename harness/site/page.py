"""The site as one file, and the data from which a later report tells what has changed."""

import base64
import hashlib
from importlib.resources import files
from pathlib import Path

import jinja2
import msgspec

from harness.scores import LEVELS
from harness.site.model import LAYOUT, Matrix
from harness.verdicts import FAILURES

_SCRIPTS = ("dom.js", "matrix.js", "address.js", "heatmap.js", "case.js", "causes.js", "lists.js", "main.js")


def page(matrix: Matrix) -> str:
    style, script = _asset("site.css"), "\n".join(map(_asset, _SCRIPTS))
    environment = jinja2.Environment(autoescape=True, undefined=jinja2.StrictUndefined)
    return environment.from_string(_asset("index.html")).render(
        matrix=matrix,
        levels=LEVELS,
        failures=FAILURES,
        style=style,
        script=script,
        # Nothing but these two may run or load, whatever a case's text holds.
        policy=f"default-src 'none'; img-src data:; style-src {_hash(style)}; script-src {_hash(script)}",
        # With no `<`, no text can end the script element that holds it.
        data=msgspec.json.encode(matrix).decode().replace("<", r"\u003c"),
    )


def _asset(name: str) -> str:
    return (files(__package__) / "assets" / name).read_text(encoding="utf-8")


def _hash(text: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"


class _Stamp(msgspec.Struct):
    layout: int | None = None


def read_data(path: Path) -> Matrix | None:
    """None if the file is JSON of another kind. Raises ValueError, with a message for the user."""
    try:
        text = path.read_text(encoding="utf-8-sig")
        layout = msgspec.json.decode(text, type=_Stamp).layout
        if layout not in (None, LAYOUT):
            raise ValueError("another version of tfconform wrote it, so give its results files instead")
        return None if layout is None else msgspec.json.decode(text, type=Matrix)
    except OSError as error:
        raise ValueError(f"{path} cannot be read: {error.strerror}.") from None
    except (ValueError, msgspec.DecodeError, RecursionError) as error:
        raise ValueError(f"{path} is neither a site's data nor a whole results file: {error}.") from None
