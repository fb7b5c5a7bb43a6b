"""Finding a schema and `values` for each provider that a repository needs."""

import re
from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

from harness.casefile.loader import CaseFileError, NoSchemaError, load_providers
from harness.casefile.providers import Listing
from harness.casefile.tree import Problem
from harness.observation import Json
from harness.program import Provider
from harness.providers.schema import Schema
from harness.providers.usage import Usage, trimmed
from harness.repository import remote_state
from harness.repository.data_files import listed
from harness.repository.inference import extended
from harness.repository.modules import ModuleTree
from harness.repository.plausible import plausible_values
from harness.repository.refusals import NotAtHand, Refusal
from harness.repository.requirements import BUILT_IN, REAL, REMOTE_STATE, needed_providers, source_of
from harness.repository.schemas import Found, find_schema
from harness.repository.uses import Uses
from harness.repository.variables import Variables


class Providers:
    """Those of one or more trees, which then share them. Raises Refusal."""

    def __init__(
        self,
        trees: Sequence[ModuleTree],
        files: Sequence[Mapping[str, str]],
        variables: Variables,
        file: Path | None,
    ) -> None:
        self.played: dict[str, Provider] = {}
        self.given = given = _listings(file) if file else {}
        self._file = file
        self._trees, self._variables = trees, variables
        self._modules = [module for tree in trees for module in tree.modules.values()]
        needed = {source for module in self._modules for source in needed_providers(module)}
        needed -= set(REAL) - given.keys()
        self._unused = sorted(given.keys() - needed)
        self.found = {source: self._find(source) for source in sorted(needed)}
        usage = Usage.of(files)
        for source, found in self.found.items():
            if found.doubt:
                uses = self._uses.types[source], self._uses.functions[source]
                found.schema, found.added = extended(found.schema, *uses)
            self.played[source] = trimmed(found.schema, usage, *self._settings(source, found.schema))

    def notices(self) -> list[str]:
        notices = [
            f"The installed {source} gave no schema: {each.trouble}"
            for source, each in self.found.items()
            if each.trouble
        ]
        if self._unused:
            notices.append(
                f"--providers lists {', '.join(self._unused)}, which the configuration does not use."
            )
        if known := [
            f"{source} {each.version} ({each.origin})" for source, each in self.found.items() if each.version
        ]:
            notices.append(f"Schemas: {', '.join(known)}.")
        if inferred := [source for source, each in self.found.items() if each.origin == "inferred"]:
            notices.append(
                f"No schema is at hand for {', '.join(inferred)}. It is inferred from the configuration, so "
                "no argument is checked. Run `terraform init`, or give one with --providers."
            )
        for source, each in self.found.items():
            if each.added and each.origin != "inferred":
                notices.append(
                    f"{source}: {each.doubt}. What it lacks is inferred from its use: {listed(each.added)}."
                )
        if self.played:
            notices.append(
                "No cloud is asked: the values of data sources and computed attributes are invented, and a "
                "provider's defaults are missing."
            )
        return notices

    def _find(self, source: str) -> Found:
        given = self.given[source].schema if source in self.given else None
        return Found(given, "given") if given else find_schema(source, self._trees)

    @cached_property
    def _uses(self) -> Uses:
        def known_block(source: str, type_name: str) -> dict[str, Any] | None:
            return self.found[source].schema.block(type_name) if source in self.found else None

        return Uses(self._modules, known_block)

    def _settings(
        self, source: str, schema: Schema
    ) -> tuple[Mapping[str, Mapping[str, Json]], Mapping[str, Sequence[str]]]:
        """`values` and `replace`."""
        if listing := self.given.get(source):
            try:
                listing.take(schema)
            except Problem as problem:
                raise Refusal(f"{self._file}:{problem.line}: {problem}") from None
            return listing.values, listing.replace
        if source == REMOTE_STATE:
            return remote_state.invented_outputs(self._uses.types[source][remote_state.TYPE_NAME]), {}
        return plausible_values(source, schema, self._region(source)), {}

    def _region(self, source: str) -> str | None:
        root = self._trees[-1].root
        for block in root.blocks("provider"):
            if block.labels and source_of(root, block.labels[0]) == source and "alias" not in block.arguments:
                region = self._variables.constant(block.expression("region"))
                return region if region and re.fullmatch(r"[a-z]+-[a-z0-9-]+", region) else None
        return None


def _listings(file: Path) -> dict[str, Listing]:
    try:
        listings = load_providers(file)
    except NoSchemaError as error:
        raise NotAtHand(str(error)) from None
    except CaseFileError as error:
        raise Refusal(str(error)) from None
    return {
        REMOTE_STATE if source in (BUILT_IN, "hashicorp/terraform") else source: each
        for source, each in listings.items()
    }
