"""The files of one folder, read into one module."""

import re
from collections.abc import Callable, Iterable
from typing import NamedTuple, TypeVar

from reference_impl.config.bodies import OverriddenBody, blocks_of
from reference_impl.config.calls import read_call
from reference_impl.config.model import Local, Module, ModuleCall, Output, Resource, Variable
from reference_impl.config.outputs import read_output
from reference_impl.config.provider_blocks import read_provider_block
from reference_impl.config.reader import Reader
from reference_impl.config.refactoring import check_distinct_imports, read_import, read_moved, read_removed
from reference_impl.config.resources import read_check, read_resource, resource_name
from reference_impl.config.settings import Settings
from reference_impl.config.variables import read_variable
from reference_impl.diagnostics import Diagnostic, Range, Source
from reference_impl.limits import Unsupported
from reference_impl.syntax.body import Block, Schema
from reference_impl.syntax.parsing import parse_file

_Key = TypeVar("_Key")
_Record = TypeVar("_Record", Variable, Output, ModuleCall, Resource)

_CONFIGURATION = re.compile(r"[^.].*\.tf(?:\.json)?", re.DOTALL)
_OVERRIDE = re.compile(r"(?:.*_)?override\.tf(?:\.json)?", re.DOTALL)
_FILE = Schema(
    blocks={
        **dict.fromkeys(("terraform", "required_providers", "locals", "moved", "removed", "import"), ()),
        **dict.fromkeys(("variable", "output", "module", "provider", "check"), ("name",)),
        **dict.fromkeys(("resource", "data", "ephemeral", "action"), ("type", "name")),
    }
)
_NOT_OVERRIDABLE = {
    "moved": "Cannot override 'moved' blocks",
    "import": "Cannot override 'import' blocks",
    "check": "Can't override check blocks",
}


class Folder(NamedTuple):
    module: Module
    diagnostics: list[Diagnostic]
    unmet_versions: list[Diagnostic]
    """Where there are any, they stand for all other faults, which may be a later release's features."""


def is_configuration(name: str) -> bool:
    return _CONFIGURATION.fullmatch(name) is not None


def read_folder(directory: str, files: Iterable[tuple[str, Source]]) -> Folder:
    """Each file comes with its name in the folder."""
    reader, module = Reader(), Module(directory)
    settings, declarations = Settings(module), _Declarations(reader, module)
    chosen = {(bool(_OVERRIDE.fullmatch(name)), name): file for name, file in files if is_configuration(name)}
    for (is_override, _), file in sorted(chosen.items()):
        reader.overriding = is_override
        body, diagnostics = parse_file(file)
        reader.diagnostics += diagnostics
        content = reader.content(body, _FILE)
        settings.read_file(reader, blocks_of(content, "terraform"))
        # A data source at the top of a file claims its name before one in a check block does.
        for block in sorted(content.blocks, key=lambda block: block.type == "check"):
            declarations.add(block)
    check_distinct_imports(reader, module)
    return Folder(module, reader.diagnostics, settings.unmet_versions())


class _Declarations(NamedTuple):
    reader: Reader
    module: Module

    def add(self, block: Block) -> None:
        reader, module = self
        if reader.overriding and block.type in _NOT_OVERRIDABLE:
            detail = f"An override file cannot hold a {block.type} block."
            reader.error(_NOT_OVERRIDABLE[block.type], detail, block.definition_range)
            return
        match block.type:
            case "variable":
                self._named(block, module.variables, block.labels[0], read_variable)
            case "output":
                self._named(block, module.outputs, block.labels[0], read_output)
            case "module":
                self._named(block, module.calls, block.labels[0], read_call)
            case "resource" | "data":
                self._named(block, module.resources, resource_name(block), read_resource)
            case "locals":
                self._locals(block)
            case "provider":
                self._provider(block)
            case "check":
                self._check(block)
            case "moved":
                module.moved += filter(None, [read_moved(reader, block)])
            case "import":
                module.imports += filter(None, [read_import(reader, block)])
            case "removed":
                removed = read_removed(reader, block)
                if removed and not reader.overriding:
                    module.removed.append(removed)
            case "required_providers":
                detail = "It belongs inside a terraform block."
                reader.error("Invalid required_providers block", detail, block.type_range)
            case "ephemeral" | "action":
                raise Unsupported(f"The reference does not model {block.type} blocks.")

    def _named(
        self,
        block: Block,
        declared: dict[_Key, _Record],
        key: _Key,
        read: Callable[[Reader, Block, _Record | None], _Record],
    ) -> None:
        earlier = declared.get(key)
        record = read(self.reader, block, earlier if self.reader.overriding else None)
        if self._is_new(block.type, block.labels, record.range, earlier and earlier.range):
            declared[key] = record

    def _is_new(self, kind: str, labels: list[str], at: Range, earlier: Range | None) -> bool:
        """Whether a declaration adds to the module. An override amends, and must find something to amend."""
        duplicate, missing = _clash_summaries(kind, labels[0])
        name = ".".join(labels)
        if self.reader.overriding:
            if earlier is None:
                self.reader.error(missing, f'No other file declares "{name}".', at)
            return False
        if earlier is not None:
            self.reader.error(duplicate, f'"{name}" is already declared at {earlier}.', at)
        return earlier is None

    def _locals(self, block: Block) -> None:
        arguments, diagnostics = block.body.just_attributes()
        self.reader.diagnostics += diagnostics
        for name, argument in arguments.items():
            self.reader.check_name(name, "local value", argument.name_range)
            earlier = self.module.locals.get(name)
            if self._is_new("locals", [name], argument.range, earlier and earlier.range) or earlier:
                self.module.locals[name] = Local(name, argument.range, argument.expression)

    def _provider(self, block: Block) -> None:
        provider = read_provider_block(self.reader, block)
        if provider is None:
            return
        key = provider.name, provider.alias
        earlier = self.module.provider_blocks.get(key)
        if self.reader.overriding and earlier:
            earlier.body = OverriddenBody(earlier.body, provider.body)
            earlier.versions = provider.versions or earlier.versions
        # A provider has a default configuration even with no block, so an override always has a base.
        elif (self.reader.overriding and provider.alias is None) or self._is_new(
            "provider", [*filter(None, key)], provider.range, earlier and earlier.range
        ):
            self.module.provider_blocks[key] = provider

    def _check(self, block: Block) -> None:
        check = read_check(self.reader, block)
        if data := check.data:
            taken = self.module.resources.get(data.address)
            if not self._is_new(
                "data", [data.address.type, data.address.name], data.range, taken and taken.range
            ):
                return
            self.module.resources[data.address] = data
        earlier = self.module.checks.get(check.name)
        if self._is_new("check", block.labels, check.range, earlier and earlier.range):
            self.module.checks[check.name] = check


def _clash_summaries(kind: str, label: str) -> tuple[str, str]:
    """The summaries for a second declaration, and for an override of none."""
    match kind:
        case "variable":
            return "Duplicate variable declaration", "Missing base variable declaration to override"
        case "locals":
            return "Duplicate local value definition", "Missing base local value definition to override"
        case "output":
            return "Duplicate output definition", "Missing base output definition to override"
        case "module":
            return "Duplicate module call", "Missing module call to override"
        case "provider":
            return "Duplicate provider configuration", "Missing base provider configuration for override"
    what = "data resource" if kind == "data" else kind
    return f'Duplicate {kind} "{label}" configuration', f"Missing {what} to override"
