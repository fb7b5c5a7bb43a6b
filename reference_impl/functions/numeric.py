"""Functions on numbers."""

import math
import re
import string
from functools import reduce

import gmpy2

from reference_impl import limits
from reference_impl.functions import float64
from reference_impl.functions.arguments import converted, wrong_kind
from reference_impl.functions.declaration import ArgumentError, FunctionError, Param, function, whole
from reference_impl.values import numbers
from reference_impl.values.numbers import Number
from reference_impl.values.types import NUMBER, SEQUENCES, STRING, ListOf, Type
from reference_impl.values.value import Value, list_of, number, unknown

_NUM = Param("num", NUMBER)
_LONGEST_RANGE = 1024
_DIGITS = string.digits + string.ascii_lowercase + string.ascii_uppercase
_CASELESS_BASES = 36


@function(Param("num", NUMBER, marked=True), returns=NUMBER)
def abs_(num: Value) -> Value:
    return number(numbers.negate(num.number) if num.number.is_signed() else num.number).with_marks(num.marks)


def _rounded(num: Number, direction: int) -> Number:
    """The next whole number up (1) or down (-1), at the same precision and never a negative zero."""
    if num and (numbers.is_infinite(num) or numbers.is_whole(num)):
        return num
    rounded = numbers.truncate(num)
    falls_short = rounded < num if direction > 0 else rounded > num
    return gmpy2.mpfr(rounded + direction * falls_short, num.precision)


@function(_NUM, returns=NUMBER)
def ceil(num: Number) -> Number:
    return _rounded(num, 1)


@function(_NUM, returns=NUMBER)
def floor(num: Number) -> Number:
    return _rounded(num, -1)


@function(_NUM, returns=NUMBER)
def signum(num: Number) -> int:
    exact = whole(num)
    return (exact > 0) - (exact < 0)


def _as_double(num: Number) -> float:
    double = float(num)
    if math.isinf(double) and not numbers.is_infinite(num):
        raise FunctionError("an argument is too large for a 64-bit float")
    return double


@function(_NUM, Param("base", NUMBER), returns=NUMBER)
def log(num: Number, base: Number) -> Number:
    dividend, divisor = float64.logarithm(_as_double(num)), float64.logarithm(_as_double(base))
    return numbers.from_float(float64.divide(dividend, divisor))


@function(_NUM, Param("power", NUMBER), returns=NUMBER)
def pow_(num: Number, power: Number) -> Number:
    return numbers.from_float(float64.power(_as_double(num), _as_double(power)))


@function(variadic=Param("numbers", NUMBER), returns=NUMBER)
def max_(*given: Number) -> Number:
    if not given:
        raise FunctionError("at least one number is needed")
    return max(numbers.NO_FLOOR, *given)


@function(variadic=Param("numbers", NUMBER), returns=NUMBER)
def min_(*given: Number) -> Number:
    if not given:
        raise FunctionError("at least one number is needed")
    return min(numbers.NO_CEILING, *given)


def _parseint_type(text: Value, _base: Value) -> Type:
    if text.type is not STRING:
        raise wrong_kind(text, "a string", blame=0)
    return NUMBER


@function(Param("number"), Param("base", NUMBER), returns=_parseint_type)
def parseint(text: Value, base: Number) -> int:
    radix = whole(base, blame=1)
    if not 2 <= radix <= len(_DIGITS):
        raise ArgumentError(1, f"it must be from 2 to {len(_DIGITS)}")
    caseless = re.IGNORECASE if radix <= _CASELESS_BASES else 0
    if not re.fullmatch(f"[+-]?[{_DIGITS[:radix]}]+", text.text, re.ASCII | caseless):
        raise ArgumentError(0, "it is not a whole number in that base")
    limits.spend(text.size)
    # GMP puts the capitals before the small letters, where Terraform puts them after.
    magnitude = gmpy2.mpz(text.text.lstrip("+-").swapcase(), radix)
    return int(-magnitude if text.text.startswith("-") else magnitude)


@function(variadic=Param("params", NUMBER), returns=ListOf(NUMBER))
def range_(*given: Number) -> Value:
    if not 1 <= len(given) <= 3:
        raise FunctionError("one, two or three numbers are needed")
    current, end, *steps = given if len(given) > 1 else (numbers.from_float(0), *given)
    step = steps[0] if steps else numbers.from_int(-1 if end < current else 1)
    if end > current if step < 0 else end < current:
        raise ArgumentError(1, "the step leads away from this end")
    members: list[Value] = []
    while (current > end if step < 0 else current < end) and not numbers.equal(current, end):
        if len(members) == _LONGEST_RANGE:
            raise FunctionError(f"the range has more than {_LONGEST_RANGE} numbers")
        limits.spend(1)
        members.append(number(current))
        current = numbers.add(current, step)
    return list_of(members, NUMBER)


@function(Param("list"), returns=NUMBER)
def sum_(items: Value) -> Value | Number:
    if not isinstance(items.type, SEQUENCES):
        raise wrong_kind(items, "a list, set or tuple", blame=0)
    if not items.elements:
        raise ArgumentError(0, "it is empty")
    if not items.is_wholly_known:
        return unknown(NUMBER)
    return reduce(numbers.add, map(_summand, items.elements))


def _summand(item: Value) -> Number:
    if item.is_null:
        raise ArgumentError(0, "a null cannot be added")
    return converted(item, NUMBER, blame=0).number
