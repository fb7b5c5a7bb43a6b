"""The case files that a run has read, and the share of them that it selects."""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass, field

from harness.casefile.model import Case
from harness.wording import suggest


@dataclass(slots=True)
class Corpus:
    _digests: dict[str, str] = field(default_factory=dict)
    _sizes: dict[str, int] = field(default_factory=dict)
    _tags: set[str] = field(default_factory=set)

    def add(self, file: str, digest: str, cases: list[Case]) -> None:
        schemas = sorted({each for case in cases for each in case.schema_digests})
        self._digests[file], self._sizes[file] = "+".join([digest, *schemas]), len(cases)
        self._tags.update(tag for case in cases for tag in case.tags)

    def facts(self) -> dict[str, object]:
        """The same for every shard, and wherever the files lie."""
        digest = hashlib.sha256(" ".join(sorted(self._digests.values())).encode()).hexdigest()
        return {"digest": f"sha256:{digest}", "files": len(self._sizes), "cases": sum(self._sizes.values())}

    def files_of_shard(self, index: int, count: int) -> set[str]:
        """Dealt out from the largest down, so that shards are of a size."""
        return set(sorted(self._sizes, key=lambda file: (-self._sizes[file], file))[index - 1 :: count])

    def unknown_tag(self, tags: Iterable[str]) -> str | None:
        for tag in tags:
            if tag not in self._tags:
                return f"no case has the tag `{tag}`. {suggest(tag, self._tags)}"
        return None
