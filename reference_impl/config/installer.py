"""Following module calls to their folders, as `init` does when it has nothing to download."""

import posixpath
from collections.abc import Mapping

from reference_impl.changes.loading import (
    CLOUD_BLOCK_IN_CHILD_WARNS,
    IMPORT_IN_CHILD_MODULE_IGNORED,
    INIT_CHECKS_MODULE_CALLS,
    INIT_REPORTS_IN_JSON,
)
from reference_impl.config.calls import call_arguments
from reference_impl.config.constants import Constants
from reference_impl.config.early_evaluation import EarlyScope
from reference_impl.config.folder import Folder, read_folder
from reference_impl.config.manifest import MANIFEST, Record, read_manifest
from reference_impl.config.model import GivenValue, Module, ModuleCall, ModuleTree
from reference_impl.config.provider_instances import check_provider_instances
from reference_impl.config.reader import Reader
from reference_impl.config.sources import Request, requested
from reference_impl.diagnostics import Diagnostic, Source, has_errors
from reference_impl.functions.environment import Environment, cleaned
from reference_impl.limits import Unsupported, spend
from reference_impl.memo import Memo

_STEPS_PER_MODULE = 50
_LONGEST_FOLDER_NAME = 255
"""Terraform names a folder after each path of calls, and only this stops a module that calls itself."""


class Installer:
    def __init__(self, reader: Reader, files: Mapping[str, str], root: str, memo: Memo) -> None:
        self.folders: dict[str, Folder] = {}
        """By `path.module`. A folder that is reached under two spellings is read under each."""
        self.bad_calls: dict[ModuleTree, list[Diagnostic]] = {}
        """What is wrong with the arguments that a module is given, where `init` leaves that to `validate`."""
        self.is_complete = True
        """Whether every folder that a call names was found."""
        self._reader = reader
        self._files = files
        self._memo = memo
        self._environment = Environment.for_run(files, root, reader.release)
        self._listings = self._environment.folders()
        self._records = read_manifest(files)

    def names_in(self, directory: str) -> list[str]:
        """Of its files and its folders."""
        return sorted(self._listings.get(self._environment.absolute(directory), ()))

    def sources_in(self, directory: str) -> dict[str, Source]:
        """The files of a folder by name, each named in diagnostics as the folder is spelled."""
        return {
            name: Source(cleaned(f"{directory}/{name}"), text)
            for name in self.names_in(directory)
            if (text := self._files.get(self._environment.tree_path(f"{directory}/{name}"))) is not None
        }

    def read(self, directory: str) -> Folder:
        if directory not in self.folders:
            self.folders[directory] = read_folder(
                directory, self.sources_in(directory).items(), self._reader.release, self._memo
            )
        return self.folders[directory]

    def install_calls(self, root: ModuleTree) -> None:
        """Attach every module below this one."""
        pending: list[tuple[ModuleTree, Constants | Mapping[str, GivenValue]]] = [(root, root.given)]
        scopes = []
        while pending:
            tree, inputs = pending.pop()
            constants = Constants(self._reader, tree, inputs, self._environment)
            scopes.append(constants)
            early = self.early_scope(tree, root.given)
            check_provider_instances(self._reader, tree.module, early)
            for call in tree.module.calls.values():
                request = requested(self._reader, call, constants, early)
                if request and (child := self._attach(tree, call, request)):
                    pending.append((child, constants))
        for constants in scopes:
            constants.validate()

    def early_scope(self, tree: ModuleTree, given: Mapping[str, GivenValue]) -> EarlyScope:
        return EarlyScope(tree, given, self._environment)

    def _attach(self, tree: ModuleTree, call: ModuleCall, request: Request) -> ModuleTree | None:
        """The called module, where the calls that it makes in turn are to be followed."""
        path = (*tree.path, call.name)
        if request.versions and request.source.kind == "local":
            # Only an override, whose arguments are judged by themselves, gets one this far.
            detail = "A module in a local folder has no version."
            if self._reader.has(INIT_REPORTS_IN_JSON):
                self._reader.error("Invalid version constraint", detail, call.range)
            else:
                self._reader.error("Module version requirements have changed", detail, request.range)
        child = self.install(tree, ".".join(path), request)
        if child is None:
            return None
        child.path, child.call, child.parent = path, call, tree
        child.arguments, diagnostics = call_arguments(call, child.module)
        tree.children[call.name] = child
        if diagnostics and not self._reader.has(INIT_CHECKS_MODULE_CALLS):
            self.bad_calls[child] = diagnostics
            return child
        return child if self._reader.passes(diagnostics) else None

    def first_bad_call(self, tree: ModuleTree) -> list[Diagnostic]:
        """`validate` stops at one, and takes the calls inside a module before the call of it."""
        for _, child in sorted(tree.children.items()) if self.bad_calls else ():
            if found := self.first_bad_call(child):
                return found
        return self.bad_calls.get(tree, [])

    def install(self, caller: ModuleTree, key: str, request: Request) -> ModuleTree | None:
        """One module, not yet tied to its caller. `key` is its name in the manifest. None after an error."""
        spend(_STEPS_PER_MODULE)
        record = self._locate(caller, key, request)
        directory = record.directory
        if not self.exists(directory):
            detail = f'The module "{key}" is in {directory}, but there is no such folder.'
            self._reader.error("Unreadable module directory", detail, None)
            self.is_complete = False
            return None
        if len(key) > _LONGEST_FOLDER_NAME and _is_within(caller, directory):
            detail = f"The module in {directory} calls itself without end."
            self._reader.error("Failed to remove local module cache", detail, None)
            self.is_complete = False
            return None
        folder = self.read(directory)
        is_unusual = folder.faults or folder.module.backends
        if is_unusual and not self._reader.has(INIT_CHECKS_MODULE_CALLS):
            self._reader.diagnostics += folder.faults
            warn_of_backends(self._reader, folder.module)
        elif has_errors(folder.faults):
            # A called module's warnings show only beside its errors.
            self._reader.diagnostics += folder.faults
            return None
        if folder.module.imports and not self._reader.has(IMPORT_IN_CHILD_MODULE_IGNORED):
            refuse_imports(self._reader, folder.module)
        return ModuleTree(folder.module, source=request.source.text, version=record.version)

    def _locate(self, caller: ModuleTree, key: str, request: Request) -> Record:
        record = self._records.get(key)
        if record is None:
            obstacle = f'{MANIFEST} does not list "{key}"'
        elif record.source != request.source:
            obstacle = f'{MANIFEST} lists "{key}" with another source'
        elif not request.allows(record.version):
            obstacle = f'{MANIFEST} lists "{key}" with no version that meets the constraint'
        elif not self.exists(record.directory):
            obstacle = f'its folder, "{record.directory}", is not among the files'
        else:
            return record
        if request.source.kind != "local":
            raise Unsupported(f"The module {request.source.text} would have to be downloaded: {obstacle}.")
        return Record(
            request.source, None, cleaned(posixpath.join(caller.module.directory, request.source.text))
        )

    def exists(self, directory: str) -> bool:
        return bool(directory) and self._environment.absolute(directory) in self._listings


def warn_of_backends(reader: Reader, module: Module) -> None:
    for block_type, at in module.backends.items():
        if block_type == "backend" or reader.has(CLOUD_BLOCK_IN_CHILD_WARNS):
            detail = "Only the root module says where the state is kept."
            reader.warn(f"{block_type.title()} configuration ignored", detail, at)


def refuse_imports(reader: Reader, module: Module) -> None:
    for block in module.imports[:1]:
        reader.error("Invalid import configuration", "Only the root module can import.", block.range)


def _is_within(tree: ModuleTree | None, directory: str) -> bool:
    while tree and tree.module.directory != directory:
        tree = tree.parent
    return tree is not None


def changed_calls(
    root: ModuleTree, given: Mapping[str, GivenValue], environment: Environment
) -> list[Diagnostic]:
    """What ails the installed modules when the variables take other values than they had for `init`."""
    reader = Reader(environment.release)
    scopes = [Constants(reader, root, given, environment)]
    for constants in scopes:
        early = EarlyScope(constants.tree, given, environment)
        check_provider_instances(reader, constants.tree.module, early)
        for name, call in constants.tree.module.calls.items():
            child, request = constants.tree.children[name], requested(reader, call, constants, early)
            if request is None:
                continue
            if request.source.text != child.source:
                detail = f"`init` installed {child.source}, and the source is now {request.source.text}."
                reader.error("Module source has changed", detail, request.range)
            elif not request.allows(child.version):
                detail = f"`init` installed {child.version}, which the constraint no longer allows."
                reader.error("Module version requirements have changed", detail, request.range)
            else:
                scopes.append(Constants(reader, child, constants, environment))
    for constants in scopes:
        constants.validate()
    return reader.diagnostics
