"""Whether a test file fits the modules that it tests."""

from collections.abc import Iterable, Mapping

from reference_impl.changes.loading import TEST_FILES_CHECKED_FOR_CONSISTENCY, TEST_PROVIDERS_MUST_BE_DEFINED
from reference_impl.config.addresses import path_of
from reference_impl.config.model import Module, ModuleTree
from reference_impl.config.reader import Reader
from reference_impl.config.requirements import source_of
from reference_impl.config.tftest.files import TestFile
from reference_impl.config.tftest.mocks import Override, address_of
from reference_impl.syntax import static
from reference_impl.syntax.nodes import Attribute, Expression

_NAMES_AFTER_ROOT = {"self": 0, "data": 2, "resource": 2, "ephemeral": 2, "list": 2}
_RESERVED = frozenset({"template", "lazy", "arg"})
_WITHOUT_CHECKS = frozenset({"local", "module", "path", "terraform", "count", "each", "self", "run"})


def check_provider_types(reader: Reader, file: TestFile, root: Module) -> None:
    """A provider of the file may stand for one kind of provider only, whichever run of the root it serves."""
    required = root.required_providers
    implied = [
        (name, required[name].source, at) for (name, _), at in file.providers.items() if name in required
    ]
    sources: dict[str, str] = {}
    for run in file.runs:
        passed = [
            (outside.name, source_of(root, inside.name), outside.range) for inside, outside in run.providers
        ]
        for name, wanted, at in () if run.module else passed or implied:
            if sources.setdefault(name, wanted) != wanted and reader.has(TEST_FILES_CHECKED_FOR_CONSISTENCY):
                detail = f'"{name}" is {sources[name]} in {file.path}, and cannot also be {wanted}.'
                reader.error("Provider type mismatch", detail, at)


def validate(reader: Reader, file: TestFile, root: ModuleTree, tested: Mapping[str, ModuleTree]) -> None:
    """`tested` has the module of each run that names one."""
    shared = [
        *file.overrides.values(),
        *(each for mock in file.mocks for each in mock.data.overrides.values()),
    ]
    _check_targets(reader, shared, [root, *tested.values()])
    for run in file.runs:
        _check_targets(reader, run.overrides.values(), [tested.get(run.name, root)])
        for _, outside in run.providers:
            if (outside.name, outside.alias) not in file.providers and reader.has(
                TEST_PROVIDERS_MUST_BE_DEFINED
            ):
                detail = f"{file.path} has no block for {outside}."
                reader.error(f"Missing provider definition for {outside}", detail, outside.range)
        for expected in run.expected_failures:
            _check_expected_failure(reader, expected)


def _check_targets(reader: Reader, overrides: Iterable[Override], trees: list[ModuleTree]) -> None:
    for _, target, at in overrides:
        holders = filter(None, (tree.descendant(path_of(target.module)) for tree in trees))
        exists = any(target.resource is None or target.resource in each.module.resources for each in holders)
        if not exists and reader.has(TEST_FILES_CHECKED_FOR_CONSISTENCY):
            reader.warn("Invalid override target", f"Nothing under test is {address_of(target)}.", at)


def _check_expected_failure(reader: Reader, expression: Expression) -> None:
    """Only its kind is checked, and not whether it exists."""
    traversal = static.as_traversal(expression)
    assert traversal is not None
    root, at = traversal.root, traversal.range
    needed = _NAMES_AFTER_ROOT.get(root, 1)
    keys = [step.range for step in traversal.steps[:needed] if not isinstance(step, Attribute)]
    if root in _RESERVED:
        reader.error("Reserved symbol name", f'"{root}" is kept for a later release.', at)
    elif len(traversal.steps) < needed or keys:
        at = at if len(traversal.steps) < needed else keys[0]
        reader.error("Invalid reference", f'"{root}" needs a name after it.', at)
    elif root in _WITHOUT_CHECKS:
        detail = "Only a variable, an output, a resource or a check block can be expected to fail."
        reader.error("Invalid `expect_failures` reference", detail, at)
