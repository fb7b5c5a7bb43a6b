"""`regex`, `regexall` and `replace`."""

from reference_impl import limits
from reference_impl.functions.declaration import ArgumentError, FunctionError, Param, function
from reference_impl.functions.regexes.classes import InvalidPattern
from reference_impl.functions.regexes.pattern import Match, Pattern, compile_pattern
from reference_impl.releases import Release
from reference_impl.values.types import DYNAMIC, STRING, ListOf, ObjectOf, TupleOf, Type
from reference_impl.values.value import Value, list_of, null, object_of, string, tuple_of

_PATTERN = Param("pattern", STRING)
_STRING = Param("string", STRING)


def _match_type(source: Value, _text: Value, *, release: Release) -> Type:
    if not source.is_known:
        return DYNAMIC
    try:
        names = compile_pattern(source.text, release).names
    except InvalidPattern as failure:
        raise ArgumentError(0, f"the regular expression is not valid: {failure}") from None
    if not names:
        return STRING
    if all(names):
        return ObjectOf(dict.fromkeys(names, STRING))
    if any(names):
        raise ArgumentError(0, "either all of its groups or none of them must have names")
    return TupleOf([STRING] * len(names))


def _match_value(pattern: Pattern, match: Match) -> Value:
    if not pattern.names:
        return string(match.group().decode())
    groups = [null(STRING) if each is None else string(each.decode()) for each in match.groups()]
    return object_of(dict(zip(pattern.names, groups, strict=True))) if pattern.names[0] else tuple_of(groups)


@function(_PATTERN, _STRING, returns=_match_type)
def regex(source: str, text: str, *, release: Release) -> Value:
    pattern = compile_pattern(source, release)
    match = next(pattern.matches(text.encode()), None)
    if match is None:
        raise FunctionError("the pattern matches nowhere in the string")
    return _match_value(pattern, match)


@function(
    _PATTERN,
    _STRING,
    returns=lambda source, text, *, release: ListOf(_match_type(source, text, release=release)),
)
def regexall(source: str, text: str, *, result_type: ListOf, release: Release) -> Value:
    pattern = compile_pattern(source, release)
    found = [_match_value(pattern, match) for match in pattern.matches(text.encode())]
    return list_of(found, if_empty=result_type.element)


@function(Param("str", STRING), Param("substr", STRING), Param("replace", STRING), returns=STRING)
def replace(text: str, old: str, new: str, *, release: Release) -> str:
    if len(old) > 1 and old[0] == old[-1] == "/":
        try:
            return compile_pattern(old[1:-1], release).replace(text, new)
        except InvalidPattern as failure:
            raise FunctionError(
                f"the regular expression between the slashes is not valid: {failure}"
            ) from None
    limits.spend_on_text(text.count(old) * len(new))
    return text.replace(old, new)
