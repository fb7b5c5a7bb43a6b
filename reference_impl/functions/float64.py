"""Logarithms and powers of doubles, to the last bit as Terraform computes them on x86-64.

The C library rounds better, and so differs in the last digit on many arguments.
"""

import math
import sys
from fractions import Fraction

_LN2_HIGH = 6.93147180369123816490e-01
_LN2_LOW = 1.90821492927058770002e-10
# The minimax polynomial of fdlibm's logarithm, highest power first.
_LOG_ODD = (
    1.479819860511658591e-01,
    1.818357216161805012e-01,
    2.857142874366239149e-01,
    6.666666666666735130e-01,
)
_LOG_EVEN = (1.531383769920937332e-01, 2.222219843214978396e-01, 3.999999999940941908e-01)
_EXP_LN2_PARTS = (0.69314718055966295651160180568695068359375, 0.28235290563031577122588448175e-12)
_EXP_HALVINGS = 4
_EXP_TERMS = 8


def divide(dividend: float, divisor: float) -> float:
    """IEEE division, where Python would raise for a zero divisor."""
    return dividend / divisor if divisor else dividend * math.copysign(math.inf, divisor)


def logarithm(x: float) -> float:
    if x <= 0:
        return math.nan if x else -math.inf
    if math.isinf(x):
        return x
    mantissa, exponent = math.frexp(x)
    if x < sys.float_info.min:  # A subnormal is read as though it had the implicit leading bit.
        mantissa, exponent = (1 + x / sys.float_info.min) / 2, -1022
    if mantissa < math.sqrt(0.5):
        mantissa, exponent = mantissa * 2, exponent - 1
    f = mantissa - 1
    s = f / (2 + f)
    square = s * s
    fourth = square * square
    rest = square * _polynomial(_LOG_ODD, fourth) + fourth * _polynomial(_LOG_EVEN, fourth)
    half_square = 0.5 * f * f
    correction = half_square - (s * (half_square + rest) + exponent * _LN2_LOW)
    return exponent * _LN2_HIGH - (correction - f)


def power(base: float, exponent: float) -> float:
    if base == 0 and exponent < 0:
        return divide(1, math.pow(base, -exponent))
    if base in (0, 1) or math.isinf(base) or math.isinf(exponent):
        return math.pow(base, exponent)
    fraction, whole = math.modf(abs(exponent))
    if fraction and base < 0:
        return math.nan
    if abs(exponent) == 0.5:
        return math.sqrt(base) if exponent > 0 else 1 / math.sqrt(base)
    if fraction > 0.5:
        fraction, whole = fraction - 1, whole + 1
    start = _exponential(fraction * logarithm(base)) if fraction else 1.0
    mantissa, scale = _times_whole_power(start, base, int(whole))
    if exponent < 0:
        mantissa, scale = 1 / mantissa, -scale
    try:
        return math.ldexp(mantissa, scale)
    except OverflowError:
        return math.copysign(math.inf, mantissa)


def _times_whole_power(product: float, base: float, times: int) -> tuple[float, int]:
    """Repeated squaring, with the powers of two kept apart so that no step overflows."""
    scale = 0
    square, square_scale = math.frexp(base)
    while times:
        if times & 1:
            product, scale = product * square, scale + square_scale
        square, carry = math.frexp(square * square)
        square_scale = 2 * square_scale + carry
        times >>= 1
    return product, scale


def _exponential(x: float) -> float:
    """A Taylor series for exp(x/16) - 1, squared back up."""
    scale = round(x * math.log2(math.e))
    for part in _EXP_LN2_PARTS:
        x = _fused(-scale, part, x)
    x /= 2**_EXP_HALVINGS
    series = 0.0
    for term in range(_EXP_TERMS, 0, -1):
        series = _fused(series, x, 1 / math.factorial(term))
    x *= series
    for _ in range(_EXP_HALVINGS - 1):
        x *= x + 2
    return math.ldexp(_fused(x, x + 2, 1), scale)


def _polynomial(coefficients: tuple[float, ...], x: float) -> float:
    total = 0.0
    for coefficient in coefficients:
        total = total * x + coefficient
    return total


def _fused(a: float, b: float, c: float) -> float:
    """a * b + c, rounded once."""
    return float(Fraction(a) * Fraction(b) + Fraction(c))
