"""The files of one folder, read into one module."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from reference_impl.config.bodies import blocks_of
from reference_impl.config.declarations import Declarations
from reference_impl.config.model import Module
from reference_impl.config.reader import Reader
from reference_impl.config.refactoring import check_distinct_imports
from reference_impl.config.settings import Settings
from reference_impl.diagnostics import Diagnostic, Source
from reference_impl.syntax.body import Schema
from reference_impl.syntax.parsing import parse_file

_CONFIGURATION = re.compile(r"[^.].*\.tf(?:\.json)?", re.DOTALL)
_OVERRIDE = re.compile(r"(?:.*_)?override\.tf(?:\.json)?", re.DOTALL)
_FILE = Schema(
    blocks={
        **dict.fromkeys(("terraform", "required_providers", "locals", "moved", "removed", "import"), ()),
        **dict.fromkeys(("variable", "output", "module", "provider", "check"), ("name",)),
        **dict.fromkeys(("resource", "data", "ephemeral", "action"), ("type", "name")),
    }
)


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


def is_configuration(name: str) -> bool:
    return _CONFIGURATION.fullmatch(name) is not None


def read_folder(directory: str, files: Iterable[tuple[str, Source]]) -> Folder:
    """Each file comes with its name in the folder."""
    reader, module = Reader(), Module(directory)
    settings, declarations = Settings(module), Declarations(reader, module)
    chosen = {(bool(_OVERRIDE.fullmatch(name)), name): file for name, file in files if is_configuration(name)}
    syntax_errors = []
    for (is_override, _), file in sorted(chosen.items()):
        reader.overriding = is_override
        body, diagnostics = parse_file(file)
        syntax_errors += diagnostics
        content = reader.content(body, _FILE)
        settings.read_file(reader, blocks_of(content, "terraform"))
        # A data source at the top of a file claims its name before one in a check block does.
        for block in sorted(content.blocks, key=lambda block: block.type == "check"):
            declarations.add(block)
    check_distinct_imports(reader, module)
    return Folder(module, syntax_errors, reader.diagnostics, settings.unmet_versions())
