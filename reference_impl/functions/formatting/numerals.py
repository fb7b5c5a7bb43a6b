"""Numbers of any size under a verb, as Go's math/big prints them."""

import decimal
from decimal import Decimal

import gmpy2

from reference_impl import limits
from reference_impl.functions.formatting.verbs import Verb
from reference_impl.values import numbers
from reference_impl.values.numbers import Number

INTEGER_PREFIXES = {"b": "0b", "d": "", "o": "0", "x": "0x", "X": "0X"}
_DEFAULT_PRECISION = 6
_LARGEST_COUNT = 10_000_009


def integer_text(whole: int, verb: Verb) -> str:
    _pay_for_padding(verb)
    if whole == 0 and verb.precision == 0:
        return ""
    digits = format(gmpy2.mpz(abs(whole)), verb.letter).zfill(verb.precision or 0)
    lead = _sign(whole < 0, verb) + (INTEGER_PREFIXES[verb.letter] if "#" in verb.flags else "")
    zeros = "0" in verb.flags and "-" not in verb.flags and verb.precision is None
    return _padded(lead, digits, verb, zeros=zeros)


def real_text(number: Number, verb: Verb) -> str:
    _pay_for_padding(verb)
    if numbers.is_infinite(number):
        return _padded("-" if number < 0 else " " if " " in verb.flags else "+", "Inf", verb, zeros=False)
    places = _DEFAULT_PRECISION if verb.precision is None else verb.precision
    match verb.letter.lower():
        case "f":
            digits = format(_rounded(number, places=places), "f")
        case "e":
            digits = _scientific(_significant(number, places + 1), places)
        case _:
            digits = _general(number, verb.precision)
    digits = digits.upper() if verb.letter.isupper() else digits
    return _padded(_sign(number.is_signed(), verb), digits, verb, zeros="0" in verb.flags)


def general_text(number: Number) -> str:
    return real_text(number, Verb("%g", flags="", width=0, precision=None, argument=1, letter="g"))


def _general(number: Number, precision: int | None) -> str:
    """Without trailing zeros, and with an exponent only where the number is large or small."""
    if not number:
        return "0"
    if precision is None:
        digits, point = numbers.shortest_digits(number)
        rounded, limit = Decimal(f"0.{digits}e{point}"), _DEFAULT_PRECISION
    else:
        limit = max(precision, 1)
        rounded = _significant(number, limit)
    if -4 <= rounded.adjusted() < limit:
        return format(rounded, "f")
    return _scientific(rounded, len(rounded.as_tuple().digits) - 1)


def _scientific(rounded: Decimal, places: int) -> str:
    mantissa = format(rounded, f".{places}e").partition("e")[0]
    return f"{mantissa}e{rounded.adjusted():+03}"


def _significant(number: Number, count: int) -> Decimal:
    return _context(count).normalize(_magnitude(number))


def _rounded(number: Number, places: int) -> Decimal:
    return _context(decimal.MAX_PREC).quantize(_magnitude(number), Decimal(f"1e-{places}"))


def _context(digits: int) -> decimal.Context:
    return decimal.Context(digits, decimal.ROUND_HALF_EVEN, decimal.MIN_EMIN, decimal.MAX_EMAX)


def _magnitude(number: Number) -> Decimal:
    """Every digit of the binary value: 2.675 is a little less than it looks, and so rounds down."""
    enough = number.precision + abs(gmpy2.get_exp(number))
    limits.spend(enough // 8)
    digits, point, _ = number.digits(10, enough)
    return Decimal(f"0.{digits.lstrip('-')}e{point}")


def _sign(negative: bool, verb: Verb) -> str:
    return "-" if negative else "+" if "+" in verb.flags else " " if " " in verb.flags else ""


def _padded(lead: str, digits: str, verb: Verb, *, zeros: bool) -> str:
    if zeros:
        return lead + digits.rjust(verb.width - len(lead), "0")
    return (lead + digits).ljust(verb.width) if "-" in verb.flags else (lead + digits).rjust(verb.width)


def _pay_for_padding(verb: Verb) -> None:
    limits.spend_on_text(verb.precision or 0)
    if max(verb.width, verb.precision or 0) > _LARGEST_COUNT:
        raise limits.Unsupported("Go prints a complaint for a width or precision of over ten million.")
