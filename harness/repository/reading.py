"""From a folder and a command line to a program that runs alike on every target."""

import os
import posixpath
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from harness.observation import Diagnostic
from harness.program import Invocation, Program
from harness.repository.advice import Advice, Adviser, missing_variables_text
from harness.repository.blanking import Blanked
from harness.repository.data_files import DataFiles
from harness.repository.modules import ModuleTree
from harness.repository.providers import Providers
from harness.repository.variables import Variables

_SEES_ITS_FOLDER = re.compile(r"\bpath\.cwd\b|\babspath\(")


@dataclass(frozen=True, slots=True)
class Inputs:
    """What a command is told beside the folder."""

    variables: tuple[str | Path, ...] = ()
    """Each `NAME=TEXT` and each file of variables, in the order given."""
    providers: Path | None = None
    environment: Mapping[str, str] = field(default_factory=dict)


class _Contents:
    """What is taken from one folder. Paths start in the root module's."""

    def __init__(self, folder: Path, inputs: Inputs) -> None:
        self.tree = tree = ModuleTree(folder)
        self.blanked = Blanked(tree)
        self.variables = Variables(tree, inputs.variables, inputs.environment)
        code = {
            path: file.range.text for module in tree.modules.values() for path, file in module.files.items()
        }
        # A tree of files holds no empty folder, and Terraform takes one for a module with nothing in it.
        empty = {f"{module.directory}/.keep": "" for module in tree.modules.values() if not module.files}
        self.originals = {**code, **self.variables.files, **tree.manifest(), **empty}
        self.data = DataFiles(tree, self.variables.texts(), self.originals)
        self.originals |= self.data.files
        self.files = self.originals | self.blanked.files
        self.height = max(tree.height, any(map(_SEES_ITS_FOLDER.search, code.values())))


class Repository:
    """A root module with all that it reads. Paths start in its folder, as Terraform's do."""

    def __init__(self, contents: _Contents, providers: Providers, root: str, apply: bool) -> None:
        self._contents = contents
        tree, variables = contents.tree, contents.variables
        invocation = Invocation(apply, tuple(variables.args), variables.env)
        self.program = Program(
            name=tree.real_folder.name or "root",
            steps=(_placed(contents.files, root),),
            providers=providers.played,
            root=root,
            invocations={} if invocation == Invocation() else {0: invocation},
        )
        self.originals = _placed(contents.originals, root)
        """The program's files with nothing blanked out."""
        self.provider_addresses = contents.blanked.addresses
        """For each provider that is played under another address, the one that Terraform would show."""
        self.tree, self.variables = tree, variables
        self.plausible_types = {
            name
            for source, each in providers.played.items()
            if source not in providers.given
            for name in each.values
        }
        """Those that have `values` of ours, which are the same whatever their arguments."""
        self.missing_variables = variables.missing()
        self.has_variable_values = bool(variables.files or variables.args or variables.env)
        self.guessed_files = contents.data.guessed
        self.notices = [
            *contents.blanked.notices(),
            *providers.notices(),
            *contents.data.notices(),
            *tree.notices(),
            *([missing_variables_text(self.missing_variables)] if self.missing_variables else []),
        ]
        self._adviser = Adviser(tree, providers, self.missing_variables)

    def shown(self, text: str) -> str:
        """A diagnostic's file or detail, with each file of variables named as the user typed it."""
        for path, original in self._contents.variables.copied_from.items():
            text = text.replace(path, str(original))
        return text

    def path_of(self, file: str) -> Path:
        """A diagnostic's file from the current folder."""
        if copied := self._contents.variables.copied_from.get(file):
            return copied
        real, plain = self._contents.tree.on_disk(file), Path(self._contents.tree.shown(file))
        return plain if os.path.realpath(plain) == os.path.realpath(real) else real

    def advice(self, diagnostic: Diagnostic) -> Advice | None:
        return self._adviser.advice(diagnostic)

    def left_out(self) -> list[str]:
        """The files in the root module's folder that nothing reads."""
        return self._contents.data.left_out()


def read_repositories(folders: Sequence[Path], inputs: Inputs, *, apply: bool) -> list[Repository]:
    """They share one root and one set of providers, so that one's state suits the next. Raises Refusal."""
    every = [_Contents(folder, inputs) for folder in folders]
    providers = Providers(
        [each.tree for each in every], [each.files for each in every], every[-1].variables, inputs.providers
    )
    height = max(each.height for each in every)
    names = [*["_"] * height, *every[-1].tree.real_folder.parts[1:]]
    root = "/".join(names[len(names) - height :]) or "."
    return [Repository(each, providers, root, apply) for each in every]


def _placed(files: Mapping[str, str], root: str) -> dict[str, str]:
    return {posixpath.normpath(f"{root}/{path}"): text for path, text in sorted(files.items())}
