"""Numbers: binary floats, each with a precision of its own that shows in arithmetic and in printing."""

import re
from functools import cache
from typing import Any, TypeAlias

import gmpy2

from reference_impl import limits
from reference_impl.changes.blocks import BIG_INTEGERS_STORED_EXACTLY
from reference_impl.changes.expressions import WHOLE_NUMBERS_COMPARE_EXACTLY
from reference_impl.releases import DEFAULT_RELEASE, Release

Number: TypeAlias = gmpy2.mpfr

LITERAL_BITS = 512
INTEGER_BITS = 64
FLOAT_BITS = 53
_NO_BOUND_BITS = 2
NO_FLOOR, NO_CEILING = (gmpy2.mpfr(text, _NO_BOUND_BITS) for text in ("-inf", "inf"))
"""Bounds that were never set. Only their precision, which no arithmetic gives, tells them from infinities."""

_SYNTAX = re.compile(r"([+-]?)(?:[Ii]nf|([0-9]+\.?[0-9]*|\.[0-9]+)(?:([eEpP])([+-]?[0-9]+))?)")
_MAX_EXPONENT = 2**31 - 1


class NotANumber(ArithmeticError):
    """The operation has no result, as with 0/0: Terraform has no NaN."""


@cache
def _rounding(bits: int) -> Any:
    return gmpy2.context(precision=max(bits, FLOAT_BITS))


def _wider(a: Number, b: Number) -> Any:
    bits = max(a.precision, b.precision)
    if bits > LITERAL_BITS:
        limits.spend(bits // LITERAL_BITS)
    return _rounding(bits)


def _defined(result: Number) -> Number:
    if gmpy2.is_nan(result):
        raise NotANumber
    return result


def from_int(integer: int) -> Number:
    return gmpy2.mpfr(integer, max(INTEGER_BITS, integer.bit_length()))


def from_float(real: float) -> Number:
    return _defined(gmpy2.mpfr(real, FLOAT_BITS))


def parse(text: str) -> Number | None:
    """The number that a literal or a converted string stands for, if any."""
    limits.spend_on_text(len(text))
    match = _SYNTAX.fullmatch(text)
    if match is None:
        return None
    sign, digits, marker, exponent = match.groups()
    if digits is None:
        return gmpy2.mpfr(sign + "inf")
    if marker is None:
        return gmpy2.mpfr(text, LITERAL_BITS)
    power = gmpy2.mpz(exponent)
    if not -(2**63) <= power < 2**63:
        return None
    mantissa = gmpy2.mpfr(sign + digits, LITERAL_BITS)
    if mantissa and abs(power + gmpy2.get_exp(mantissa)) > _MAX_EXPONENT:
        return None
    if marker in "eE":
        return gmpy2.mpfr(text, LITERAL_BITS)
    scale = _rounding(LITERAL_BITS).mul_2exp if power > 0 else _rounding(LITERAL_BITS).div_2exp
    return scale(mantissa, abs(int(power)))


def is_whole(number: Number) -> bool:
    return bool(number.is_integer())


def is_infinite(number: Number) -> bool:
    return bool(number.is_infinite())


def is_bound(number: Number) -> bool:
    return bool(number.precision != _NO_BOUND_BITS)


def truncate(number: Number) -> int:
    """The whole part of a finite number. `int` would round it."""
    limits.spend(max(gmpy2.get_exp(number), 0) // 64)
    return int(_rounding(number.precision).rint_trunc(number))


def as_int64(number: Number) -> int | None:
    """The number as a machine integer, if it is exactly one."""
    return int(number) if number.is_integer() and -(2**63) <= number < 2**63 else None


def negate(number: Number) -> Number:
    return _rounding(number.precision).minus(number)


def add(a: Number, b: Number) -> Number:
    return _defined(_wider(a, b).add(a, b))


def subtract(a: Number, b: Number) -> Number:
    return _defined(_wider(a, b).sub(a, b))


def multiply(a: Number, b: Number) -> Number:
    """A product keeps as many of its first 512 bits as it needs."""
    limits.spend((a.precision + b.precision) // (4 * LITERAL_BITS))
    product = _defined(_rounding(LITERAL_BITS).mul(a, b))
    bits = max(a.precision, b.precision, FLOAT_BITS)
    if bits != LITERAL_BITS and product.is_regular():
        mantissa = product.as_mantissa_exp()[0]
        bits = max(bits, mantissa.bit_length() - mantissa.bit_scan1())
    return gmpy2.mpfr(product, bits)


def divide(a: Number, b: Number) -> Number:
    return _defined(_wider(a, b).div(a, b))


def modulo(a: Number, b: Number) -> Number:
    """`a - b*trunc(a/b)`, rounded to a's precision at each step."""
    if not (is_bound(a) and is_bound(b)):
        # Terraform knows only these two infinities here, which `max` and `min` can give.
        return multiply(a, b)
    if not b:
        return a
    if a.is_infinite() or b.is_infinite():
        raise NotANumber
    rounding = _rounding(a.precision)
    quotient = gmpy2.mpfr(truncate(divide(a, b)), a.precision)
    return rounding.sub(a, rounding.mul(b, quotient))


def counts_as_printed(number: Number, release: Release) -> bool:
    """Whether equality goes by its shortest digits, where those may differ from its exact value."""
    if not number.is_integer():
        return True
    return gmpy2.get_exp(number) > number.precision and not release.has(WHOLE_NUMBERS_COMPARE_EXACTLY)


def equal(a: Number, b: Number, release: Release = DEFAULT_RELEASE) -> bool:
    """Fractions are equal when they print alike, so 0.1 is 0.1 at any precision."""
    if a.precision == b.precision or a.is_integer() != b.is_integer():
        return bool(a == b)
    if counts_as_printed(a, release) or counts_as_printed(b, release):
        return to_text(a) == to_text(b)
    return bool(a == b)


def as_stored(number: Number, release: Release) -> Number:
    """What a number becomes on its way through a plan file or a provider."""
    integer = as_int64(number)
    if integer is not None:
        return from_int(integer)
    if float(number) == number and not (number.is_integer() and release.has(BIG_INTEGERS_STORED_EXACTLY)):
        return from_float(float(number))
    return gmpy2.mpfr(to_text(number), LITERAL_BITS)


def to_text(number: Number) -> str:
    """The shortest decimal that tells the number from its neighbours, never with an exponent."""
    sign = "-" if number.is_signed() else ""
    if number.is_infinite():
        return f"{sign or '+'}Inf"
    if number.is_integer() and gmpy2.get_exp(number) <= number.precision:
        if number.precision > LITERAL_BITS:
            limits.spend(number.precision // 64)
        return sign + str(abs(gmpy2.mpz(number)))
    digits, point = shortest_digits(number)
    if point <= 0:
        return f"{sign}0.{'0' * -point}{digits}"
    if point >= len(digits):
        return sign + digits.ljust(point, "0")
    return f"{sign}{digits[:point]}.{digits[point:]}"


def shortest_digits(number: Number) -> tuple[str, int]:
    """The digits of `to_text` for a finite number other than zero, and how many stand before the point."""
    mantissa, exponent = number.as_mantissa_exp()
    limits.spend(abs(int(exponent)) // 8)
    halves = abs(mantissa) * 2
    lower, exact, upper = (_decimal(halves + offset, exponent - 1) for offset in (-1, 0, 1))
    return _shortest_between(lower[0], exact, upper[0], inclusive=mantissa.is_even())


def _decimal(mantissa: Any, exponent: Any) -> tuple[str, int]:
    scaled = mantissa << exponent if exponent >= 0 else mantissa * gmpy2.mpz(5) ** -exponent
    digits = scaled.digits()
    return digits.rstrip("0"), len(digits) + min(int(exponent), 0)


def _shortest_between(lower: str, exact: tuple[str, int], upper: str, *, inclusive: bool) -> tuple[str, int]:
    digits, point = exact
    for length, digit in enumerate(digits[:-1], 1):
        below, above = lower[length - 1 : length] or "0", upper[length - 1 : length] or "0"
        may_cut = below != digit or (inclusive and length == len(lower))
        may_raise = above != digit and (inclusive or int(digit) + 1 < int(above) or length < len(upper))
        if may_cut or may_raise:
            rest = digits[length:]
            nearer_above = rest > "5" or (rest == "5" and int(digit) % 2 == 1)
            up = nearer_above if may_cut and may_raise else may_raise
            rounded = (gmpy2.mpz(digits[:length]) + up).digits()
            return rounded.rstrip("0"), point + len(rounded) - length
    return exact
