"""Taking out of a configuration what is not enforced or run, so that all else keeps its line and column."""

import json
import posixpath
import re
from collections import defaultdict

from harness.repository.blocks import Argument, literal
from harness.repository.modules import Module, ModuleTree
from harness.repository.requirements import (
    REMOTE_STATE,
    REMOTE_STATE_TYPE,
    is_remote_state,
    pins,
    requirements,
    source_of,
    written_source,
)
from reference_impl.diagnostics import Range
from reference_impl.graphemes import clusters

REMOTE_STATE_FILE = "tfconform_remote_state_override.tf"

_PUBLIC_HOSTS = ("registry.terraform.io", "registry.opentofu.org", "terraform.io")
_SETTINGS = {
    "backend": "the backend",
    "cloud": "the `cloud` block",
    "state_store": "the state store",
    "encryption": "state encryption",
}
_PINS = "provider version pins"
_ORDER = (*_SETTINGS.values(), "`required_version`", _PINS, "provisioners")


class Blanked:
    def __init__(self, tree: ModuleTree) -> None:
        self.files: dict[str, str] = {}
        self.addresses: dict[str, str] = {}
        """For each provider that is played under another address, the one that Terraform would show."""
        self._kinds: set[str] = set()
        self._edits: dict[str, dict[Range, str]] = defaultdict(dict)
        for at, source in tree.linked_sources.items():
            self._edits[at.filename][at] = json.dumps(source, ensure_ascii=False)
        for module in tree.modules.values():
            self._blank_settings(module)
            self._blank_providers(module)
            self._redirect_remote_states(module)
            for path, file in module.files.items():
                self.files[path] = _edited(file.range, self._edits[path])

    def notices(self) -> list[str]:
        kinds = [kind for kind in _ORDER if kind in self._kinds]
        return [f"Not enforced or run: {', '.join(kinds)}."] if kinds else []

    def _remove(self, at: Range, kind: str, replacement: str = "") -> None:
        self._kinds.add(kind)
        self._edits[at.filename][at] = replacement

    def _blank_settings(self, module: Module) -> None:
        for settings in module.blocks("terraform"):
            for block in settings.children(*_SETTINGS):
                self._remove(block.range, _SETTINGS[block.type])
            if version := settings.arguments.get("required_version"):
                self._remove(version.range, "`required_version`")
        for owner in module.blocks("resource", "removed"):
            for block in owner.children("provisioner", "connection"):
                self._remove(block.range, "provisioners")

    def _blank_providers(self, module: Module) -> None:
        entries = [requirement for _, requirement in requirements(module)]
        for _, pin in pins(module):
            if pin in entries:
                self._remove(pin.expression.range, _PINS, "{}")
            else:
                self._remove(pin.range, _PINS)
        for name, requirement in requirements(module):
            if (written := written_source(requirement)) and (source := source_of(module, name)):
                self._drop_private_host(written, source)

    def _drop_private_host(self, written: Argument, source: str) -> None:
        """Providers are played under the public registries only."""
        address = (literal(written.expression) or "").lower()
        if address.count("/") == 2 and address.partition("/")[0] not in _PUBLIC_HOSTS:
            self._edits[written.range.filename][written.expression.range] = f'"{source}"'
            self.addresses[source] = address

    def _redirect_remote_states(self, module: Module) -> None:
        names = dict.fromkeys(each.labels[1] for each in module.resources if is_remote_state(each))
        if not names:
            return
        self.addresses[REMOTE_STATE] = "terraform.io/builtin/terraform"
        lines = [
            "# No backend is reached: a stand-in gives these data sources their `values`.",
            "terraform {",
            "  required_providers {",
            f'    remote-state = {{ source = "{REMOTE_STATE}" }}',
            "  }",
            "}",
            *(f'data "{REMOTE_STATE_TYPE}" "{name}" {{ provider = remote-state }}' for name in names),
        ]
        path = posixpath.normpath(f"{module.directory}/{REMOTE_STATE_FILE}")
        self.files[path] = "\n".join([*lines, ""])


def _edited(file: Range, edits: dict[Range, str]) -> str:
    text = file.text
    # From the end, so that the offsets of the edits still to come hold.
    for at in sorted(edits, key=lambda at: -at.start):
        before, after = text[: at.start], text[at.end :]
        if not edits[at]:
            before, after = _without_comma(before, after, file.source.is_json)
        blank = "".join(each if each.isspace() else " " for each in clusters(at.text))
        middle = edits[at] + blank[len(edits[at]) :]
        if re.match(r"\r?\n|\Z", after):
            before, middle = (before if edits[at] else before.rstrip(" \t")), middle.rstrip(" \t")
        text = before + re.sub(r"[ \t]+(?=\r?\n)", "", middle) + after
    return text


def _without_comma(before: str, after: str, is_json: bool) -> tuple[str, str]:
    """A member of an object takes its comma with it. The last one in JSON takes the comma before it."""
    if comma := re.match(r"\s*," if is_json else r"[ \t]*,", after):
        return before, after[: comma.end() - 1] + " " + after[comma.end() :]
    kept = before.rstrip()
    if is_json and kept.endswith(","):
        return f"{kept[:-1]} {before[len(kept) :]}", after
    return before, after
