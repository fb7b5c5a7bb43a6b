"""How many CPUs this process may use, which in a container or a CI job is fewer than the machine has."""

import math
import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

_CGROUPS = Path("/sys/fs/cgroup")
_MEMBERSHIP = Path("/proc/self/cgroup")


def usable_cpus() -> int:
    allowed = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min([allowed, *_quotas()])


def _quotas() -> Iterator[int]:
    """Of our cgroup and those above it, as version 2 keeps them, and of a container under version 1."""
    own = Path()
    with suppress(OSError):
        own = Path(f"\n{_MEMBERSHIP.read_text()}".partition("\n0::")[2].strip().lstrip("/"))
    places = [[_CGROUPS / folder / "cpu.max"] for folder in (own, *own.parents)]
    places.append([_CGROUPS / "cpu" / name for name in ("cpu.cfs_quota_us", "cpu.cfs_period_us")])
    for files in places:
        # No quota is written `max` or -1.
        with suppress(OSError, ValueError):
            quota, period = (int(word) for file in files for word in file.read_text().split())
            if quota > 0:
                yield math.ceil(quota / period)
