"""Real Terraform and OpenTofu as a target."""

from harness.targets.base import Settings, Target

__all__ = ["open_real"]


def open_real(spelling: str, settings: Settings) -> Target:
    """For `terraform@V`, `opentofu@V`, `binary:PATH` and `image:NAME`. Raises ValueError for any other."""
    # Imported here, so that the list of releases can be read without the rest.
    from harness.targets.terraform.target import RealTarget

    return RealTarget(spelling, settings)
