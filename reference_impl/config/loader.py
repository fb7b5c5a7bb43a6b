"""A file tree to a tree of modules, in the stages of `init`: an error in one hides the later ones."""

from collections.abc import Mapping

from reference_impl.changes.loading import (
    INIT_EVALUATES_VARIABLE_VALUES,
    INIT_READS_VARIABLE_FILES,
    INIT_REPORTS_IN_JSON,
)
from reference_impl.config.assignments import (
    Assignment,
    faulty_values,
    given_values,
    missing_values,
    read_assignments,
    undeclared_values,
)
from reference_impl.config.folder import Folder
from reference_impl.config.imports import check_import_providers
from reference_impl.config.installer import Installer
from reference_impl.config.model import ModuleTree
from reference_impl.config.provider_choice import connect_providers, install_providers
from reference_impl.config.provider_instances import check_provider_instances
from reference_impl.config.provider_passing import check_provider_passing
from reference_impl.config.provisioners import missing_provisioners, refuse_to_provision
from reference_impl.config.reader import Reader
from reference_impl.config.tftest.suite import Suite
from reference_impl.diagnostics import Diagnostic, has_errors
from reference_impl.options import Options


def load(
    files: Mapping[str, str], options: Options | None = None
) -> tuple[ModuleTree | None, list[Diagnostic]]:
    """The root of the tree, or None after an error. The paths start at `options.root`. Raises Unsupported."""
    loader = _Loader(files, options or Options())
    root = loader.load()
    return root, loader.reader.diagnostics


class _Loader:
    def __init__(self, files: Mapping[str, str], options: Options) -> None:
        self._files = files
        self._options = options
        self.reader = Reader(options.release)
        self._installer = Installer(self.reader, files, options.root, options.memo)
        self._suite = Suite(self.reader, self._installer)

    def load(self) -> ModuleTree | None:
        reader = self.reader
        gathering = reader.fresh()
        assignments = read_assignments(gathering, self._files, self._options)
        if gathering.failed and reader.has(INIT_READS_VARIABLE_FILES):
            reader.diagnostics += gathering.diagnostics
            return None
        folder = self._installer.read(".")
        root = ModuleTree(folder.module)
        folder = folder._replace(
            syntax_errors=folder.syntax_errors + self._suite.syntax_errors,
            diagnostics=folder.diagnostics + self._suite.diagnostics,
        )
        is_sound = self._install(root, folder, assignments)
        if not is_sound and not reader.has(INIT_REPORTS_IN_JSON):
            reader.diagnostics = self._as_validate_reports(folder)
        refuse_to_provision(root, self._files, applies=self._options.apply)
        if not is_sound:
            return None
        if unavailable := install_providers(
            [folder.module for folder in self._installer.folders.values()], self._options.providers
        ):
            reader.diagnostics = unavailable
            return None
        if not reader.passes(missing_provisioners(root)):
            return None
        tested, root.test_diagnostics = self._suite.validate(root)
        for tree in tested:
            unconnected = connect_providers(tree, reader.release)
            root.test_diagnostics += unconnected
            root.tested += [] if unconnected else [tree]
        if reader.passes(self._installer.first_bad_call(root) or connect_providers(root, reader.release)):
            return root
        reader.diagnostics += root.test_diagnostics
        return None

    def _install(self, root: ModuleTree, folder: Folder, assignments: Mapping[str, Assignment]) -> bool:
        reader = self.reader
        undeclared = undeclared_values(assignments, root.module)
        if undeclared and not reader.has(INIT_EVALUATES_VARIABLE_VALUES):
            undeclared = []
        if self._installs_modules(root):
            # Modules are installed whatever ails the root, and a failure there hides its syntax errors.
            reader.diagnostics += folder.unmet_versions or folder.diagnostics
            return self._build(root, assignments, undeclared) and reader.passes(
                folder.syntax_errors + undeclared
            )
        if reader.passes(folder.faults):
            return reader.passes(undeclared) and self._build(root, assignments, [])
        if not folder.unmet_versions:
            root.given = given_values(reader.fresh(), assignments, root.module)
            check_provider_instances(reader, root.module, self._installer.early_scope(root, root.given))
        return False

    def _as_validate_reports(self, root: Folder) -> list[Diagnostic]:
        """What it says after `init` has failed, unless that is only that a module is not installed."""
        if has_errors(own := root.syntax_errors + root.diagnostics):
            return own
        if not self._installer.is_complete:
            return self.reader.diagnostics
        folders = [root, *self._installer.folders.values()]
        unmet = [each for folder in folders for each in folder.unmet_versions]
        others = [each for each in self.reader.diagnostics if each not in unmet]
        others += [each for folder in folders for each in folder.syntax_errors + folder.diagnostics]
        return others if has_errors(others) else others + unmet

    def _installs_modules(self, root: ModuleTree) -> bool:
        return bool(root.module.calls) or self._suite.has_modules

    def _build(
        self, root: ModuleTree, assignments: Mapping[str, Assignment], undeclared: list[Diagnostic]
    ) -> bool:
        values = self.reader.fresh()
        root.given = given_values(values, assignments, root.module)
        if values.diagnostics and not self.reader.has(INIT_EVALUATES_VARIABLE_VALUES):
            root.faulty_values = faulty_values(self.reader.release, assignments, root.module)
            values.diagnostics.clear()
        values.diagnostics += missing_values(root.module, root.given, const_only=True)
        if self.reader.passes(values.diagnostics):
            self._installer.install_calls(root)
            self._suite.install(root)
            check_provider_passing(self.reader, root)
            check_import_providers(self.reader, root.module)
        else:
            self.reader.diagnostics += undeclared
        return not self.reader.failed
