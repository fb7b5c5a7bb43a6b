"""A file tree to a tree of modules, in the stages of `init`: an error in one hides the later ones."""

import posixpath
from collections import defaultdict
from collections.abc import Mapping

from reference_impl.config import tfvars
from reference_impl.config.calls import call_arguments
from reference_impl.config.constants import Constants
from reference_impl.config.folder import Folder, is_configuration, read_folder
from reference_impl.config.model import ModuleCall, ModuleTree
from reference_impl.config.provider_choice import connect_providers, install_providers
from reference_impl.config.provider_passing import check_provider_passing
from reference_impl.config.reader import Reader
from reference_impl.config.refactoring import check_import_providers
from reference_impl.config.sources import called_directory
from reference_impl.diagnostics import Diagnostic, Source, error, has_errors
from reference_impl.functions.environment import Environment
from reference_impl.functions.registry import Library
from reference_impl.limits import Unsupported, spend
from reference_impl.syntax.body import Argument

_STEPS_PER_MODULE = 50
_LONGEST_FOLDER_NAME = 255
"""Terraform names a folder after each path of calls, and only this stops a module that calls itself."""
_TEST_FILES = (".tftest.hcl", ".tftest.json")


def load(files: Mapping[str, str]) -> tuple[ModuleTree | None, list[Diagnostic]]:
    """The root of the tree, or None after an error. Raises Unsupported."""
    loader = _Loader(files)
    root = loader.load()
    return root, loader.reader.diagnostics


def plan_obstacles(files: Mapping[str, str], root: ModuleTree) -> list[Diagnostic]:
    """What `init` and `validate` let pass, but `plan` refuses before it walks anything."""
    if not any(is_configuration(path) for path in files if "/" not in path):
        return [error("No configuration files", "The root folder has no .tf or .tf.json file.", None)]
    return tfvars.missing_values(root.module, root.given, const_only=False)


class _Loader:
    def __init__(self, files: Mapping[str, str]) -> None:
        self.reader = Reader()
        self._folders: dict[str, Folder] = {}
        self._listings: dict[str, dict[str, Source]] = defaultdict(dict, {".": {}})
        for path, text in files.items():
            directory, name = posixpath.split(path)
            if name.endswith(_TEST_FILES) and directory in ("", "tests"):
                raise Unsupported(f"The reference does not model test files, such as {path}.")
            self._listings[directory or "."][name] = Source(path, text)
            while directory := posixpath.dirname(directory):
                self._listings.setdefault(directory, {})
        contents = {path: text.encode(errors="surrogateescape") for path, text in files.items()}
        self._environment = Environment(contents, pure_only=True)

    def load(self) -> ModuleTree | None:
        reader = self.reader
        assignments = tfvars.read_assignments(reader, self._listings["."])
        if reader.failed:
            return None
        folder = self._read(".")
        root = ModuleTree(folder.module)
        undeclared = tfvars.undeclared_values(assignments, root.module)
        if root.module.calls:
            # Modules are installed whatever ails the root, and a failure there hides its syntax errors.
            reader.diagnostics += folder.unmet_versions or folder.diagnostics
            is_sound = self._build(root, assignments) and reader.passes(folder.syntax_errors + undeclared)
        else:
            is_sound = (
                reader.passes(folder.faults) and reader.passes(undeclared) and self._build(root, assignments)
            )
        if not is_sound:
            return None
        if unavailable := install_providers([folder.module for folder in self._folders.values()]):
            reader.diagnostics = unavailable
            return None
        return root if reader.passes(connect_providers(root)) else None

    def _read(self, directory: str) -> Folder:
        if directory not in self._folders:
            self._folders[directory] = read_folder(directory, self._listings[directory].items())
        return self._folders[directory]

    def _build(self, root: ModuleTree, assignments: Mapping[str, Argument]) -> bool:
        values = Reader()
        root.given = tfvars.given_values(values, assignments, root.module)
        values.diagnostics += tfvars.missing_values(root.module, assignments, const_only=True)
        if self.reader.passes(values.diagnostics):
            self._install_modules(root)
            check_provider_passing(self.reader, root)
            check_import_providers(self.reader, root.module)
        elif root.module.calls:
            self.reader.diagnostics += tfvars.undeclared_values(assignments, root.module)
        return not self.reader.failed

    def _install_modules(self, root: ModuleTree) -> None:
        pending: list[tuple[ModuleTree, Constants | None]] = [(root, None)]
        scopes = []
        while pending:
            tree, caller = pending.pop()
            constants = Constants(
                self.reader, tree, caller, Library(self._environment), self._environment.cwd
            )
            scopes.append(constants)
            for call in tree.module.calls.values():
                directory = called_directory(self.reader, call, constants)
                if directory and (child := self._attach(tree, call, directory)):
                    pending.append((child, constants))
        for constants in scopes:
            constants.validate()

    def _attach(self, tree: ModuleTree, call: ModuleCall, directory: str) -> ModuleTree | None:
        """The called module, where the calls that it makes in turn are to be followed."""
        spend(_STEPS_PER_MODULE)
        path = (*tree.path, call.name)
        if directory not in self._listings:
            detail = f'The module "{call.name}" is in {directory}, but there is no such folder.'
            self.reader.error("Unreadable module directory", detail, None)
            return None
        if len(".".join(path)) > _LONGEST_FOLDER_NAME and _is_within(tree, directory):
            detail = f"The module in {directory} calls itself without end."
            self.reader.error("Failed to remove local module cache", detail, None)
            return None
        folder = self._read(directory)
        # A called module's warnings show only beside its errors.
        if has_errors(folder.faults):
            self.reader.diagnostics += folder.faults
            return None
        arguments, diagnostics = call_arguments(call, folder.module)
        child = tree.children[call.name] = ModuleTree(folder.module, path, call, tree, arguments=arguments)
        return child if self.reader.passes(diagnostics) else None


def _is_within(tree: ModuleTree | None, directory: str) -> bool:
    while tree and tree.module.directory != directory:
        tree = tree.parent
    return tree is not None
