"""`csvdecode`. Python's csv module accepts stray quotes and lone carriage returns, where Go's does not."""

import re
from collections.abc import Iterator

from reference_impl import limits
from reference_impl.functions.declaration import FunctionError, Param, function
from reference_impl.unicode.normalization import normalized
from reference_impl.values.types import DYNAMIC, STRING, ObjectOf
from reference_impl.values.value import Value, list_of, object_of, string

_FIELD = re.compile(r'(?:"(?P<quoted>(?:[^"]++|"")*+)"|(?P<bare>[^",\n]*+))(?P<end>,|\n+|\Z)')
_QUOTING = "quotes go around a whole field, and are doubled inside it"


@function(Param("str", STRING), returns=DYNAMIC, may_give_null=True)
def csvdecode(source: str) -> Value:
    records = _records(source)
    header = [normalized(name) for name in next(records, [])]
    if not header:
        raise FunctionError("there is no line of column names")
    if len(set(header)) < len(header):
        raise FunctionError("two columns have the same name")
    rows = []
    for count, record in enumerate(records, 1):
        if len(record) != len(header):
            raise FunctionError(f"row {count} has {len(record)} fields, and the header has {len(header)}")
        rows.append(object_of(dict(zip(header, map(string, record), strict=True))))
    return list_of(rows, if_empty=ObjectOf(dict.fromkeys(header, STRING)))


def _records(source: str) -> Iterator[list[str]]:
    text = source.replace("\r\n", "\n").removesuffix("\r")
    position = len(text) - len(text.lstrip("\n"))
    record: list[str] = []
    while record or position < len(text):
        limits.spend(1)
        field = _FIELD.match(text, position)
        if field is None:
            line = text.count("\n", 0, position) + 1
            cause = "a byte order mark stands before it" if text.startswith('\ufeff"', position) else _QUOTING
            raise FunctionError(f"a quotation mark is out of place on line {line}: {cause}")
        record.append(field["bare"] if field["quoted"] is None else field["quoted"].replace('""', '"'))
        position = field.end()
        if field["end"] != ",":
            yield record
            record = []
