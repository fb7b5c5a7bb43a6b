"""The files of one folder, read into one module."""

import re
from collections.abc import Collection, Iterable
from typing import NamedTuple

from reference_impl.changes.ephemeral import EPHEMERAL_RESOURCES
from reference_impl.changes.lifecycle import REMOVED_BLOCKS
from reference_impl.changes.loading import ACTION_BLOCKS
from reference_impl.config.bodies import blocks_of
from reference_impl.config.declarations import Declarations
from reference_impl.config.file_names import terraform_names
from reference_impl.config.imports import check_distinct_imports
from reference_impl.config.model import Module
from reference_impl.config.reader import Reader
from reference_impl.config.settings import Settings
from reference_impl.diagnostics import Diagnostic, Source
from reference_impl.memo import Memo
from reference_impl.releases import Release
from reference_impl.syntax.body import Schema
from reference_impl.syntax.parsing import recall_file

_CONFIGURATION = re.compile(r"[^.].*\.tf(?:\.json)?", re.DOTALL)
_OVERRIDE = re.compile(r"(?:.*_)?override\.tf(?:\.json)?", re.DOTALL)
_FILE = Schema(
    blocks={
        **dict.fromkeys(("terraform", "required_providers", "locals", "moved", "removed", "import"), ()),
        **dict.fromkeys(("variable", "output", "module", "provider", "check"), ("name",)),
        **dict.fromkeys(("resource", "data", "ephemeral", "action"), ("type", "name")),
    }
)
_NEWER = {"action": ACTION_BLOCKS, "ephemeral": EPHEMERAL_RESOURCES, "removed": REMOVED_BLOCKS}
"""The blocks that exist only with a change."""


class Folder(NamedTuple):
    module: Module
    syntax_errors: list[Diagnostic]
    diagnostics: list[Diagnostic]
    """About what the blocks say."""
    unmet_versions: list[Diagnostic]

    @property
    def faults(self) -> list[Diagnostic]:
        """An unmet version stands for all the rest, which may be the features of another release."""
        return self.unmet_versions or self.syntax_errors + self.diagnostics


def configuration_files(names: Collection[str], release: Release) -> list[tuple[bool, str]]:
    """In the order in which they are read, each with whether it is an override file."""
    return sorted(
        (bool(_OVERRIDE.fullmatch(usual)), name)
        for name, usual in terraform_names(names, release).items()
        if _CONFIGURATION.fullmatch(usual)
    )


def read_folder(directory: str, files: Iterable[tuple[str, Source]], release: Release, memo: Memo) -> Folder:
    """Each file comes with its name in the folder."""
    reader, module = Reader(release), Module(directory)
    settings, declarations = Settings(module), Declarations(reader, module)
    sources = dict(files)
    syntax_errors = []
    for is_override, name in configuration_files(sources, release):
        reader.overriding = is_override
        _, body, diagnostics = recall_file(sources[name], release, memo)
        syntax_errors += diagnostics
        content = reader.content(body, _FILE, _NEWER)
        settings.read_file(reader, blocks_of(content, "terraform"))
        # A data source at the top of a file claims its name before one in a check block does.
        for block in sorted(content.blocks, key=lambda block: block.type == "check"):
            declarations.add(block)
    check_distinct_imports(reader, module)
    return Folder(module, syntax_errors, reader.diagnostics, settings.unmet_versions(release))
