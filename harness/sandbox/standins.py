"""What the stand-in provider is told of a program, and how a binary finds it."""

import json
import re
from collections.abc import Iterable

from harness.exact_json import dump_json
from harness.program import Program
from harness.sandbox.base import SandboxError, Variables

READY = b"ready\n"
ANSWER_SECONDS = 30
CONTAINER_FOLDER = "/tmp/io"
CONTAINER_PID = 1
"""A process that lives as long as the container does, which is all that a binary asks of it."""

_HOSTS = ("registry.terraform.io", "registry.opentofu.org")
_CONFIGURATION_SUFFIXES = (".tf", ".tofu", ".tf.json", ".tofu.json")
_WORD = re.compile(r"[^\W\d][\w-]*")


class StandInLost(SandboxError):
    """It ended or fell silent during a case, so nothing that the binary said can be trusted."""

    def __init__(self, last_words: bytes) -> None:
        cause = last_words.decode(errors="replace").strip().rpartition("\n")[2]
        super().__init__(f"the stand-in provider died: {cause or 'it was killed, or stopped answering'}")


def providers_text(program: Program) -> str:
    """The file that the stand-in plays from."""
    meta_arguments = _possible_meta_arguments(program)
    return dump_json(
        [
            {"schema": each.schema, "values": each.values, "replace": each.replace}
            | {"meta_arguments": meta_arguments}
            for each in program.providers.values()
        ]
    )


def attachment(sources: Iterable[str], folder: str, pid: int) -> Variables:
    """For a stand-in that listens in `folder`. A binary takes the end of process `pid` for the provider's."""
    providers = {
        f"{host}/{source}": {
            "Protocol": "grpc",
            "ProtocolVersion": 6,
            "Pid": pid,
            # Without it, the binary would kill that process after each use.
            "Test": True,
            "Addr": {"Network": "unix", "String": f"{folder}/{index}.sock"},
        }
        for index, source in enumerate(sources)
        for host in _HOSTS
    }
    return {"TF_REATTACH_PROVIDERS": json.dumps(providers)} if providers else {}


def _possible_meta_arguments(program: Program) -> list[str]:
    """A schema must name every argument of `provider_meta`. All are optional, so more names do no harm."""
    words: set[str] = set()
    for files in program.steps:
        for path, text in files.items():
            if path.endswith(_CONFIGURATION_SUFFIXES):
                words.update(_WORD.findall(_unescaped(path, text).partition("provider_meta")[2]))
    return sorted(words)


def _unescaped(path: str, text: str) -> str:
    if path.endswith(".json"):
        return re.sub(r"\\u([0-9a-fA-F]{4})", lambda escape: chr(int(escape[1], 16)), text)
    return text
