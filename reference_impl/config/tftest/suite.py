"""The root module's test files, with the other modules that they test."""

from reference_impl.changes.loading import (
    FOLDERS_ARE_READ_AS_TEST_FILES,
    TEST_FILES_ARE_LOADED,
    TOFUTEST_FILES,
)
from reference_impl.changes.opentofu import EARLY_EVALUATION
from reference_impl.config.calls import call_arguments
from reference_impl.config.installer import Installer, refuse_imports, warn_of_backends
from reference_impl.config.model import ModuleCall, ModuleTree
from reference_impl.config.provider_passing import check_provider_passing
from reference_impl.config.reader import Reader
from reference_impl.config.sources import Request, early_request, literal_request, literal_versions
from reference_impl.config.tftest import validation
from reference_impl.config.tftest.files import read_test_file
from reference_impl.config.tftest.mocks import check_mock_files
from reference_impl.diagnostics import Diagnostic, Source, error
from reference_impl.limits import Unsupported

_FOLDER = "tests"
_ENDINGS = (".tftest.hcl", ".tftest.json")
_TOFU_ENDINGS = (".tofutest.hcl", ".tofutest.json")


def _test_files(reader: Reader, sources: list[Source]) -> list[Source]:
    found = {each.filename: each for each in sources if each.filename.endswith(_ENDINGS)}
    for source in sources:
        if source.filename.endswith(_TOFU_ENDINGS) and reader.has(TOFUTEST_FILES):
            found[".tftest".join(source.filename.rsplit(".tofutest", 1))] = source
    return list(found.values()) if found and reader.has(TEST_FILES_ARE_LOADED) else []


def _folders_read_as_files(reader: Reader, installer: Installer) -> list[Diagnostic]:
    paths = (f"{_FOLDER}/{name}" for name in installer.names_in(_FOLDER) if name.endswith(_ENDINGS))
    return [
        error("Failed to read file", f'"{path}" is a folder.', None)
        for path in paths
        if installer.exists(path) and reader.has(FOLDERS_ARE_READ_AS_TEST_FILES)
    ]


class Suite:
    def __init__(self, reader: Reader, installer: Installer) -> None:
        beside = installer.sources_in(".")
        if _FOLDER in beside and reader.has(TEST_FILES_ARE_LOADED):
            raise Unsupported(f'The reference does not model a file named "{_FOLDER}" in the root folder.')
        # A hidden file is overlooked in the root folder only.
        sources = [source for name, source in beside.items() if not name.startswith(".")]
        sources += installer.sources_in(_FOLDER).values()
        self._reader = reader
        self._installer = installer
        self._files = [read_test_file(source, reader.release) for source in _test_files(reader, sources)]
        self._tested: dict[str, dict[str, ModuleTree]] = {file.path: {} for file in self._files}
        self._bad_calls: dict[ModuleTree, list[Diagnostic]] = {}
        self.syntax_errors = [each for file in self._files for each in file.syntax_errors]
        self.syntax_errors += _folders_read_as_files(reader, installer)
        self.diagnostics = [each for file in self._files for each in file.diagnostics]
        self.has_modules = any(run.module for file in self._files for run in file.runs)

    def install(self, root: ModuleTree) -> None:
        """The part of `init`."""
        for file in self._files:
            stem = file.path.removesuffix(_ENDINGS[0]).replace("/", ".")
            for run in file.runs:
                if run.module and (tree := self._install_tested(root, f"test.{stem}.{run.name}", run.module)):
                    self._tested[file.path][run.name] = tree
            for mock in file.mocks:
                if mock.source and self._installer.exists(mock.source):
                    check_mock_files(self._reader, self._installer.sources_in(mock.source))
                elif mock.source:
                    detail = f'There is no folder "{mock.source}".'
                    self._reader.error("Failed to read mock data directory", detail, mock.range)
            validation.check_provider_types(self._reader, file, root.module)

    def _install_tested(self, root: ModuleTree, key: str, request: Request) -> ModuleTree | None:
        """A root of its own."""
        top = self._installer.install(root, key, request)
        if top is None:
            return None
        trees = [top]
        for tree in trees:
            self._check_as_child(tree)
            for name, call in sorted(tree.module.calls.items()):
                path = (*tree.path, name)
                found = self._request(tree, call)
                if found and (child := self._installer.install(tree, ".".join((key, *path)), found)):
                    child.path, child.call, child.parent = path, call, tree
                    child.arguments, faults = call_arguments(call, child.module)
                    if faults:
                        self._bad_calls.setdefault(top, faults)
                    tree.children[name] = child
                    trees.append(child)
        check_provider_passing(self._reader, top)
        return top

    def _request(self, tree: ModuleTree, call: ModuleCall) -> Request | None:
        """Below a tested module no variable is const, and none of the tested one's has been given a value."""
        if self._reader.has(EARLY_EVALUATION):
            return early_request(self._reader, call, self._installer.early_scope(tree, {}))
        # Terraform drops what is wrong with the version here.
        versions = literal_versions(self._reader.fresh(), call.version)
        return (
            literal_request(self._reader, call.source, versions, call.source.range) if call.source else None
        )

    def _check_as_child(self, tree: ModuleTree) -> None:
        module = tree.module
        self._reader.diagnostics += self._installer.read(module.directory).diagnostics
        warn_of_backends(self._reader, module)
        refuse_imports(self._reader, module)

    def validate(self, root: ModuleTree) -> tuple[list[ModuleTree], list[Diagnostic]]:
        """The part of `validate`: the local modules that it goes on to walk, and what it finds first."""
        reader, walked = self._reader.fresh(), {}
        for file in self._files:
            tested = self._tested[file.path]
            validation.validate(reader, file, root, tested)
            for run in file.runs:
                if run.module and run.module.source.kind == "local":
                    walked[run.module.source] = tested[run.name]
        reader.diagnostics += [each for tree in walked.values() for each in self._bad_calls.get(tree, ())]
        return [tree for tree in walked.values() if tree not in self._bad_calls], reader.diagnostics
