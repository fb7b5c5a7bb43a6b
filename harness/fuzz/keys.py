"""A throwaway RSA key, the same in every run, so that `rsadecrypt` can be given something that decrypts."""

import base64
from functools import cache
from random import Random

import gmpy2
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import rsa

_BYTES = 128
_EXPONENT = 65537


@cache
def _key() -> rsa.RSAPrivateNumbers:
    rng, bits = Random(0), _BYTES * 4
    p, q = (int(gmpy2.next_prime(rng.getrandbits(bits) | 3 << bits - 2)) for _ in range(2))
    d = pow(_EXPONENT, -1, (p - 1) * (q - 1))
    public = rsa.RSAPublicNumbers(_EXPONENT, p * q)
    return rsa.RSAPrivateNumbers(p, q, d, d % (p - 1), d % (q - 1), pow(q, -1, p), public)


@cache
def private_key_text() -> str:
    form = serialization.Encoding.PEM, serialization.PrivateFormat.TraditionalOpenSSL
    return _key().private_key().private_bytes(*form, serialization.NoEncryption()).decode()


def encrypted(message: str) -> str:
    """With constant padding, where the library's would differ from run to run."""
    padded = b"\0\2" + (b"\0" + message.encode()).rjust(_BYTES - 2, b"\1")
    number = pow(int.from_bytes(padded), _EXPONENT, _key().public_numbers.n)
    return base64.b64encode(number.to_bytes(_BYTES)).decode()
