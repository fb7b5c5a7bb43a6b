"""Password hashes, RSA and UUIDs."""

import base64
import re
import string
from typing import TYPE_CHECKING
from uuid import NAMESPACE_DNS, NAMESPACE_OID, NAMESPACE_URL, NAMESPACE_X500, UUID, uuid5

import gmpy2

from reference_impl import limits
from reference_impl.changes.functions import BCRYPT_REFUSES_LONG_STRINGS, RSADECRYPT_REFUSES_SMALL_KEYS
from reference_impl.functions.declaration import ArgumentError, FunctionError, Param, function, whole
from reference_impl.functions.encodings.binary import NOT_BASE64, from_base64
from reference_impl.functions.environment import Environment
from reference_impl.releases import Release
from reference_impl.values.numbers import Number
from reference_impl.values.types import NUMBER, STRING

if TYPE_CHECKING:
    from cryptography.hazmat.primitives.asymmetric.rsa import RSAPrivateKey

_NAMESPACES = {"dns": NAMESPACE_DNS, "url": NAMESPACE_URL, "oid": NAMESPACE_OID, "x500": NAMESPACE_X500}
_UUID = "[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}"
# The characters around the braced form are never looked at.
_UUID_FORMS = rf"([0-9a-f]{{32}})|(?:urn:uuid:)?({_UUID})|[\x00-\x7f]({_UUID})[\x00-\x7f]"

_LOWEST_COST, _DEFAULT_COST, _HIGHEST_COST = 4, 10, 31
_LONGEST_PASSWORD = 72
_STEPS_PER_ROUND = 32

_SMALLEST_KEY = 1024
_STEPS_PER_DECRYPTION = 10_000
_LETTERS_AND_DIGITS = (string.ascii_uppercase + string.ascii_lowercase + string.digits).encode()
_TO_BCRYPT_ALPHABET = bytes.maketrans(_LETTERS_AND_DIGITS + b"+/", b"./" + _LETTERS_AND_DIGITS)
_PEM_START = re.compile("^-----BEGIN (.*)-----[ \t\r]*$", re.MULTILINE)
_PKCS1_PADDING = re.compile(b"\x00\x02[^\x00]{8,}\x00")


@function(returns=STRING, impure=True)
def uuid(*, environment: Environment) -> str:
    # Every bit is random: Terraform sets no version.
    return str(UUID(bytes=environment.chance.draw(16, "uuid")))


@function(Param("namespace", STRING), Param("name", STRING), returns=STRING)
def uuidv5(namespace: str, name: str) -> str:
    if namespace in _NAMESPACES:
        return str(uuid5(_NAMESPACES[namespace], name))
    written = re.fullmatch(_UUID_FORMS, namespace, re.ASCII | re.IGNORECASE)
    if written is None:
        raise FunctionError(f'the namespace "{namespace}" is not dns, url, oid, x500 or a UUID')
    return str(uuid5(UUID("".join(written.groups(""))), name))


@function(Param("str", STRING), variadic=Param("cost", NUMBER), returns=STRING, impure=True)
def bcrypt(password: str, *costs: Number, environment: Environment) -> str:
    from bcrypt import hashpw

    if len(costs) > 1:
        raise FunctionError("it takes a string and at most one cost")
    cost = whole(costs[0]) if costs else _DEFAULT_COST
    cost = _DEFAULT_COST if cost < _LOWEST_COST else cost
    if cost > _HIGHEST_COST:
        raise FunctionError(f"the cost cannot be more than {_HIGHEST_COST}")
    if len(password.encode()) > _LONGEST_PASSWORD and environment.release.has(BCRYPT_REFUSES_LONG_STRINGS):
        raise FunctionError(f"the string cannot be longer than {_LONGEST_PASSWORD} bytes")
    limits.spend(_STEPS_PER_ROUND << cost)
    salt = base64.b64encode(environment.chance.draw(16, "bcrypt")).translate(_TO_BCRYPT_ALPHABET, b"=")
    return hashpw(password.encode()[:_LONGEST_PASSWORD], b"$2a$%02d$%s" % (cost, salt)).decode()


@function(Param("ciphertext", STRING), Param("privatekey", STRING), returns=STRING)
def rsadecrypt(ciphertext: str, private_key: str, *, release: Release) -> str:
    data = from_base64(ciphertext)
    if data is None:
        raise ArgumentError(0, NOT_BASE64)
    limits.spend(_STEPS_PER_DECRYPTION)
    key = _rsa_key(private_key)
    if key.key_size < _SMALLEST_KEY and release.has(RSADECRYPT_REFUSES_SMALL_KEYS):
        raise FunctionError(f"a key of fewer than {_SMALLEST_KEY} bits is refused as insecure")
    try:
        return _decrypted(data, key).decode()
    except UnicodeDecodeError:
        raise limits.Unsupported("rsadecrypt gave a string that is not UTF-8.") from None


def _rsa_key(text: str) -> "RSAPrivateKey":
    from cryptography.exceptions import UnsupportedAlgorithm
    from cryptography.hazmat.primitives.asymmetric.rsa import RSAPrivateKey
    from cryptography.hazmat.primitives.serialization import load_pem_private_key, load_ssh_private_key

    start = _PEM_START.search(text)
    if start is None or not start[1].endswith("PRIVATE KEY"):
        raise ArgumentError(1, "it does not begin with a private key in PEM form")
    load = load_ssh_private_key if start[1].startswith("OPENSSH") else load_pem_private_key
    try:
        key = load(text[start.start() :].encode(), None)
    except (ValueError, TypeError, UnsupportedAlgorithm):
        raise ArgumentError(1, "the key is damaged, or needs a passphrase") from None
    if not isinstance(key, RSAPrivateKey):
        raise ArgumentError(1, "the key is not an RSA key")
    return key


def _decrypted(data: bytes, key: "RSAPrivateKey") -> bytes:
    """PKCS #1 v1.5. The library's own decryption answers bad padding with random bytes, not an error."""
    secret = key.private_numbers()
    modulus, size, encrypted = secret.public_numbers.n, (key.key_size + 7) // 8, int.from_bytes(data)
    block = int(gmpy2.powmod(encrypted % modulus, secret.d, modulus)).to_bytes(size)
    padding = _PKCS1_PADDING.match(block)
    if padding is None or encrypted >= modulus or len(data) > size:
        raise FunctionError("the ciphertext was not made with this key and PKCS #1 v1.5 padding")
    return block[padding.end() :]
