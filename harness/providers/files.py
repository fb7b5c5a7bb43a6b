"""A schema in a user's JSON file."""

import functools
import hashlib
import json
import re
from dataclasses import dataclass
from pathlib import Path

from harness.providers.form import check_schema
from harness.providers.mistakes import Keys, Mistake
from harness.providers.schema import Schema

LARGEST_SCHEMA_FILE = 128 * 1024**2
_PUNCTUATION = re.compile(r"[\s,:]*")


class BadSchemaFile(Exception):
    """The line is None if the file as a whole is at fault."""

    def __init__(self, line: int | None, message: str) -> None:
        super().__init__(message)
        self.line = line


@dataclass(frozen=True, slots=True)
class SchemaFile:
    schema: Schema
    digest: str


def read_schema_file(path: Path) -> SchemaFile:
    """Many case files share one schema, so it is read again only if it has changed. Raises BadSchemaFile."""
    try:
        status = path.stat()
        if not path.is_file():
            raise BadSchemaFile(None, "this is not a file.")
        if status.st_size > LARGEST_SCHEMA_FILE:
            raise BadSchemaFile(None, "the file is over the limit of 128 MiB.")
        return _read(path.resolve(), status.st_ctime_ns, status.st_size)
    except OSError as error:
        raise BadSchemaFile(None, f"the file cannot be read: {error.strerror}.") from None


@functools.lru_cache(maxsize=16)
def _read(path: Path, _changed: int, _size: int) -> SchemaFile:
    data = path.read_bytes()
    try:
        text = data.decode(json.detect_encoding(data))
        entry = json.loads(text)
        check_schema(entry)
        schema = Schema.of(entry)
    except UnicodeError:
        raise BadSchemaFile(None, "this is not UTF-8 text. Save the file as UTF-8.") from None
    except ValueError as error:
        cause = getattr(error, "msg", "a number is too long")
        raise BadSchemaFile(getattr(error, "lineno", None), f"this is not valid JSON: {cause}.") from None
    except RecursionError:
        raise BadSchemaFile(None, "the schema is nested too deeply.") from None
    except Mistake as mistake:
        raise BadSchemaFile(_line_of(text, mistake.keys), str(mistake)) from None
    return SchemaFile(schema, hashlib.sha256(text.replace("\r\n", "\n").encode()).hexdigest())


def _line_of(text: str, keys: Keys) -> int:
    """Where a member begins in valid JSON, or else the last member on the way to it."""
    decode = json.JSONDecoder().raw_decode

    def next_token(position: int) -> int:
        return found.end() if (found := _PUNCTUATION.match(text, position)) else position

    start = value = next_token(0)
    for key in keys:
        is_object, position, index = text[value] == "{", next_token(value + 1), 0
        while text[position] not in "]}":
            name, end = decode(text, position) if is_object else (index, position)
            if name == key:
                start, value = position, next_token(end)
                break
            position, index = next_token(decode(text, next_token(end))[1]), index + 1
        else:
            break
    return text.count("\n", 0, start) + 1
