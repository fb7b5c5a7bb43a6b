"""Addresses and subnets. Terraform checks their numbers only in part, and the odd results are kept here."""

import ipaddress
import re
from typing import NamedTuple

from reference_impl import limits
from reference_impl.functions.declaration import ArgumentError, FunctionError, Param, function, whole
from reference_impl.values import numbers
from reference_impl.values.numbers import Number
from reference_impl.values.types import BOOL, NUMBER, STRING, ListOf
from reference_impl.values.value import Value, strings

_PREFIX = Param("prefix", STRING)
_NEWBITS = Param("newbits", NUMBER)
_CIDR = re.compile("([0-9a-fA-F.:]+)/([0-9]{1,3})")
_LEADING_ZEROS = re.compile(r"\b0+\B")
_STEPS_PER_ADDRESS = 5
_IPV4_BITS, _IPV6_BITS = 32, 128


class _Network(NamedTuple):
    address: int
    length: int
    bits: int

    @property
    def is_mapped(self) -> bool:
        """Whether it is like `::ffff:10.0.0.0`, which Go takes now for IPv4 and now for IPv6."""
        return self.address >> _IPV4_BITS == 0xFFFF

    @property
    def size(self) -> int:
        return 1 << (self.bits - self.length)

    @property
    def address_text(self) -> str:
        if self.bits == _IPV4_BITS or self.is_mapped:
            return str(ipaddress.IPv4Address(self.address & 0xFFFFFFFF))
        return str(ipaddress.IPv6Address(self.address))

    def unmapped(self) -> "_Network":
        if not self.is_mapped:
            return self
        return _Network(self.address & 0xFFFFFFFF, self.length - (_IPV6_BITS - _IPV4_BITS), _IPV4_BITS)

    def with_number(self, number: int, length: int) -> "_Network":
        """With the number laid over the address, so that it ends at bit `length`."""
        address = abs(self.address | number << min(self.bits - length, self.bits))
        if address >> self.bits:
            raise FunctionError("the number does not fit in an address")
        return _Network(address, length, self.bits)

    def __str__(self) -> str:
        if self.length < 0:
            return "<nil>"
        length = max(self.length - (_IPV6_BITS - _IPV4_BITS), 0) if self.is_mapped else self.length
        return f"{self.address_text}/{length}"


def _parse(prefix: str, *, blame: int | None = None) -> _Network:
    limits.spend(_STEPS_PER_ADDRESS + len(prefix) // limits.CHARACTERS_PER_STEP)
    written = _CIDR.fullmatch(_LEADING_ZEROS.sub("", prefix))
    try:
        network = ipaddress.ip_network(written[0] if written else "", strict=False)
    except ValueError:
        problem = f'"{prefix}" is not an address with a prefix length, such as 10.0.0.0/16'
        raise (FunctionError(problem) if blame is None else ArgumentError(blame, problem)) from None
    return _Network(int(network.network_address), network.prefixlen, network.max_prefixlen)


def _any_whole(number: Number) -> int:
    if not numbers.is_whole(number):
        raise FunctionError("hosts and subnets are counted in whole numbers")
    return numbers.truncate(number)


@function(
    Param("containing_prefix", STRING),
    Param("contained_ip_or_prefix", STRING),
    returns=BOOL,
    may_give_null=True,
)
def cidrcontains(containing: str, contained: str) -> bool:
    if "/" not in contained:
        contained += f"/{_IPV6_BITS if ':' in contained else _IPV4_BITS}"
    outer, inner = _parse(containing).unmapped(), _parse(contained).unmapped()
    if outer.bits != inner.bits:
        raise FunctionError(f"one of {containing} and {contained} is IPv4, and the other IPv6")
    last = inner._replace(address=inner.address + inner.size - 1)
    return outer.address <= inner.address and last.address < outer.address + outer.size and not last.is_mapped


@function(_PREFIX, Param("hostnum", NUMBER), returns=STRING)
def cidrhost(prefix: str, hostnum: Number) -> str:
    host = _any_whole(hostnum)
    network = _parse(prefix)
    # Only the low 64 bits of a positive number are checked, and as a signed integer.
    checked = -host - 1 if host < 0 else (host + 2**63) % 2**64 - 2**63
    if checked >= network.size:
        raise FunctionError(f"{prefix} has only {network.size} addresses")
    last_bit = _IPV4_BITS if network.is_mapped else network.bits
    return network.with_number(host + network.size if host < 0 else host, last_bit).address_text


@function(_PREFIX, returns=STRING)
def cidrnetmask(prefix: str) -> str:
    network = _parse(prefix)
    if network.bits != _IPV4_BITS and not network.is_mapped:
        raise FunctionError(f"{prefix} is IPv6, which has no netmasks")
    return network._replace(address=(1 << network.bits) - network.size).address_text


@function(_PREFIX, _NEWBITS, Param("netnum", NUMBER), returns=STRING)
def cidrsubnet(prefix: str, newbits: Number, netnum: Number) -> str:
    extension, subnet = whole(newbits), _any_whole(netnum)
    network = _parse(prefix)
    if network.length + extension > network.bits:
        raise FunctionError(f"{prefix} has no room for {extension} more bits")
    if extension >= 0 and (abs(subnet) % 2**64) >> extension:
        raise FunctionError(f"{extension} more bits make only {1 << extension} subnets, counted from 0")
    return str(network.with_number(subnet, network.length + extension))


@function(_PREFIX, variadic=_NEWBITS, returns=ListOf(STRING))
def cidrsubnets(prefix: str, *newbits: Number) -> Value:
    network = _parse(prefix, blame=0)
    subnets, free = [], network.address
    for position, each in enumerate(newbits, 1):
        extension, most = whole(each, blame=position), min(network.bits - network.length, _IPV4_BITS)
        if not 1 <= extension <= most:
            raise ArgumentError(position, f"{prefix} can be extended by at least 1 bit and at most {most}")
        subnet = network._replace(length=network.length + extension)
        start = free + -free % subnet.size
        # Terraform steps back from the first address before it begins, which fails at address zero.
        if start >= network.address + network.size or start == 0 or network.is_mapped:
            raise ArgumentError(position, f"{prefix} has no room left for a /{subnet.length}")
        subnets.append(str(subnet._replace(address=start)))
        free = start + subnet.size
    return strings(subnets)
