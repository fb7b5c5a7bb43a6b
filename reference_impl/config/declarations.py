"""Entering a file's blocks into its module, where each name is declared once and only overridden after."""

from typing import NamedTuple, Protocol, TypeVar

from reference_impl.changes.lifecycle import OVERRIDE_REFUSES_REMOVED
from reference_impl.config.bodies import OverriddenBody
from reference_impl.config.calls import read_call
from reference_impl.config.ephemeral_wording import ephemeral_summary
from reference_impl.config.imports import read_import
from reference_impl.config.model import Local, Module
from reference_impl.config.outputs import read_output
from reference_impl.config.provider_blocks import read_provider_block
from reference_impl.config.provisioners import has_provisioners
from reference_impl.config.reader import Reader
from reference_impl.config.refactoring import read_moved, read_removed
from reference_impl.config.resources import is_idle_override, read_check, read_resource, resource_name
from reference_impl.config.variables import read_variable
from reference_impl.diagnostics import Range
from reference_impl.limits import Unsupported
from reference_impl.syntax.body import Block


class _Declared(Protocol):
    range: Range


_Key = TypeVar("_Key")
_Record = TypeVar("_Record", bound=_Declared)

# The summaries for a second declaration, and for an override of none.
_CLASHES = {
    "variable": ("Duplicate variable declaration", "Missing base variable declaration to override"),
    "locals": ("Duplicate local value definition", "Missing base local value definition to override"),
    "output": ("Duplicate output definition", "Missing base output definition to override"),
    "module": ("Duplicate module call", "Missing module call to override"),
    "provider": ("Duplicate provider configuration", "Missing base provider configuration for override"),
    "resource": ('Duplicate resource "{}" configuration', "Missing resource to override"),
    "data": ('Duplicate data "{}" configuration', "Missing data resource to override"),
    "ephemeral": ("", "Missing ephemeral resource to override"),
    "check": ('Duplicate check "{}" configuration', ""),
}


class Declarations(NamedTuple):
    reader: Reader
    module: Module

    def add(self, block: Block) -> None:
        reader, module = self
        if block.type in ("resource", "removed"):
            module.has_provisioners |= has_provisioners(block)
        match block.type, block.labels:
            case "variable", [name]:
                variable = read_variable(reader, block, self._base(module.variables, name))
                self._declare(block.type, block.labels, module.variables, name, variable)
            case "output", [name]:
                output = read_output(reader, block, self._base(module.outputs, name))
                self._declare(block.type, block.labels, module.outputs, name, output)
            case "module", [name]:
                call = read_call(reader, block, self._base(module.calls, name))
                self._declare(block.type, block.labels, module.calls, name, call)
            case "ephemeral", _ if is_idle_override(reader, block):
                read_resource(reader, block, None)
            case "resource" | "data" | "ephemeral", _:
                resource = read_resource(reader, block, self._base(module.resources, resource_name(block)))
                self._declare(block.type, block.labels, module.resources, resource.address, resource)
            case "locals", _:
                self._add_locals(block)
            case "provider", _:
                self._add_provider(block)
            case "check", _:
                self._add_check(block)
            case "moved" | "removed" | "import", _:
                self._add_refactoring(block)
            case "required_providers", _:
                detail = "It belongs inside a terraform block."
                reader.error("Invalid required_providers block", detail, block.type_range)
            case "action", _:
                raise Unsupported("The reference does not model action blocks.")

    def _base(self, declared: dict[_Key, _Record], key: _Key) -> _Record | None:
        return declared.get(key) if self.reader.overriding else None

    def _declare(
        self, kind: str, labels: list[str], declared: dict[_Key, _Record], key: _Key, record: _Record
    ) -> None:
        duplicate, missing = _CLASHES[kind]
        earlier = declared.get(key)
        if self.reader.overriding and earlier is None:
            self.reader.error(missing, f'No other file declares "{".".join(labels)}".', record.range)
            return
        if earlier is not None and not self.reader.overriding:
            detail = f'"{".".join(labels)}" is already declared at {earlier.range}.'
            duplicate = duplicate or ephemeral_summary("duplicate", self.reader.release)
            self.reader.error(duplicate.format(labels[0]), detail, record.range)
        declared[key] = record

    def _add_locals(self, block: Block) -> None:
        arguments, diagnostics = block.body.just_attributes()
        self.reader.diagnostics += diagnostics
        for name, argument in arguments.items():
            self.reader.check_name(name, "local value", argument.name_range)
            local = Local(name, argument.range, argument.expression)
            self._declare("locals", [name], self.module.locals, name, local)

    def _add_provider(self, block: Block) -> None:
        provider = read_provider_block(self.reader, block)
        if provider is None:
            return
        declared, key = self.module.provider_blocks, (provider.name, provider.alias)
        if base := self._base(declared, key):
            base.body = OverriddenBody(base.body, provider.body)
            base.versions = provider.versions or base.versions
        elif self.reader.overriding and provider.alias is None:
            # A provider has a default configuration even with no block, so this override has a base.
            declared[key] = provider
        else:
            self._declare(
                "provider", [*block.labels, *filter(None, [provider.alias])], declared, key, provider
            )

    def _add_check(self, block: Block) -> None:
        if self.reader.overriding:
            self._refuse_override("Can't override check blocks", block)
            return
        check = read_check(self.reader, block)
        if data := check.data:
            is_taken = data.address in self.module.resources
            labels = [data.address.type, data.address.name]
            self._declare("data", labels, self.module.resources, data.address, data)
            if is_taken:
                return
        self._declare("check", block.labels, self.module.checks, check.name, check)

    def _add_refactoring(self, block: Block) -> None:
        # Those of an override file are checked, but never take effect.
        module = Module(self.module.directory) if self.reader.overriding else self.module
        if block.type == "removed":
            module.removed += filter(None, [read_removed(self.reader, block)])
            if self.reader.overriding and self.reader.has(OVERRIDE_REFUSES_REMOVED):
                self._refuse_override("Cannot override 'Removed' blocks", block)
            return
        if block.type == "moved":
            module.moved += filter(None, [read_moved(self.reader, block)])
        elif found := read_import(self.reader, block):
            module.imports.append(found)
        else:
            module.misaddressed_imports.append(block.definition_range)
        if self.reader.overriding:
            self._refuse_override(f"Cannot override '{block.type}' blocks", block)

    def _refuse_override(self, summary: str, block: Block) -> None:
        self.reader.error(
            summary, f"An override file cannot hold a {block.type} block.", block.definition_range
        )
