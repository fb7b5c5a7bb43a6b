"""How each era of Terraform is driven. An unknown flag fails like a bad case, so none is probed."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from packaging.version import Version

Product: TypeAlias = Literal["terraform", "opentofu"]

REGISTRIES: dict[Product, str] = {"terraform": "registry.terraform.io", "opentofu": "registry.opentofu.org"}
PROVIDERS = {"null": "3.2.4", "local": "2.5.3"}
_UNTYPED_ERA_PROVIDERS = {"null": "2.1.2", "local": "1.4.0"}


@dataclass(frozen=True, slots=True)
class Dialect:
    typed: bool
    """It has `validate -json`, `show -json` and types in its state. Without them there is only free text."""
    events: bool
    """`plan` and `apply` take `-json`. Without it their diagnostics are read from coloured text."""
    init_events: bool
    lock_file: bool
    stand_ins: bool
    """It takes providers that are played from their schemas."""
    checks: bool
    """Its plan and its state hold the results of conditions."""
    registry: str
    providers: dict[str, str]


def dialect_of(product: Product, version: str) -> Dialect:
    release = Version(version.partition("-")[0]).release
    return Dialect(
        typed=release >= (0, 12),
        events=release >= (0, 15, 3),
        init_events=release >= ((1, 9) if product == "terraform" else (1, 7)),
        lock_file=release >= (0, 14),
        stand_ins=release >= (1, 3),
        checks=release >= (1, 3),
        registry=REGISTRIES[product],
        providers=PROVIDERS if release >= (0, 12) else _UNTYPED_ERA_PROVIDERS,
    )
