"""Which YAML files of a pytest run are cases. It loads none of the harness, as any run may have YAML."""

import os
from collections.abc import Iterator
from fnmatch import fnmatch
from functools import cache, cached_property
from pathlib import Path

import pytest

from pytest_tfconform.signs import Likeness, likeness

SUFFIXES = (".yaml", ".yml")


class Discovery:
    def __init__(self, config: pytest.Config, has_options: bool) -> None:
        self._config = config
        self._has_options = has_options
        self._shows_cases = cache(_shows_cases)
        here = config.invocation_params.dir
        bases = [config.rootpath]
        if config.inipath is None:
            # pytest has only guessed at a root, and any path among the options sways its guess.
            bases += [here, *((here / argument).parent for argument in config.args)]
        declared = config.getini("tf_cases")
        self._is_declared = declared is not None
        folders = declared if self._is_declared else ["cases"]
        self._listed = [_absolute(base / folder) for base in bases for folder in folders]
        self._paths = [_absolute(here / argument.partition("::")[0]) for argument in config.args]
        self._arguments = self._paths if config.args_source == config.ArgsSource.ARGS else []
        # For a folder around those of `tf_cases`, such as the project's root, that option has said it all.
        listed = [each for each in self._listed if os.path.isdir(each)]
        self._named = [
            folder
            for folder in self._arguments
            if os.path.isdir(folder) and not any(_within(each, [folder]) for each in listed)
        ]

    @cached_property
    def _without_tests(self) -> list[Path]:
        """The named folders in which pytest itself would find nothing."""
        patterns = self._config.getini("python_files")
        return [each for each in self._named if not any(any(each.rglob(pattern)) for pattern in patterns)]

    @cached_property
    def _is_about_cases(self) -> bool:
        return self._has_options or any(map(self._names_cases, self._arguments))

    def is_asked_for_cases(self) -> bool:
        """Whether the arguments show, before anything is collected, that the run will have cases."""
        # pytest refuses a path with a bracket, so there is no later chance.
        bracketed = (each for each in self._named if "[" in str(each) and each in self._without_tests)
        return self._is_about_cases or any(map(self._shows_cases, bracketed))

    def has_cases(self) -> bool:
        return any(map(self._shows_cases, [*self._listed, *self._without_tests])) or any(
            is_yaml(each) and self.is_case_file(each) for each in self._paths
        )

    def is_case_file(self, path: Path) -> bool:
        if path in self._paths:
            return self._has_options or self._is_among_cases(path) or likeness(path) == Likeness.OURS
        if self._is_among_cases(path):
            return True
        around = [folder for folder in self._named if path.is_relative_to(folder)]
        is_wanted = bool(around) and self._is_about_cases and any(map(self._shows_cases, around))
        return is_wanted and likeness(path) >= Likeness.LISTS_CASES

    def _names_cases(self, path: Path) -> bool:
        if not os.path.isdir(path):
            return is_yaml(path) and os.path.exists(path) and self.is_case_file(path)
        return _within(path, self._listed) and any(map(self._is_among_cases, _yaml_below(path)))

    def _is_among_cases(self, path: Path) -> bool:
        if self._is_declared and _within(path, self._listed):
            return True
        return self._is_in_folder_of_cases(path) and likeness(path) > Likeness.FOREIGN

    def _is_in_folder_of_cases(self, path: Path) -> bool:
        listed = [each for each in self._listed if path.is_relative_to(each)]
        if listed and self._is_declared:
            return True
        named = [each for each in self._named if path.is_relative_to(each) and each in self._without_tests]
        return any(self._has_options or self._shows_cases(each) for each in [*listed, *named])

    def is_ignored(self, path: Path) -> bool | None:
        """pytest passes over `build`, `venv` and their like, which among cases are topics as any other.

        None leaves the choice to pytest.
        """
        if path.name.startswith(".") or self._is_ignored_by_option(path):
            return None
        if not any(map(self._is_passed_over, self._folders_down_to(path))):
            return None
        if not self._is_in_folder_of_cases(path):
            return None
        return not (path.is_dir() or is_yaml(path))

    def _folders_down_to(self, path: Path) -> Iterator[Path]:
        for folder in (path, *path.parents) if path.is_dir() else path.parents:
            if folder in self._named or not _within(folder.parent, [*self._listed, *self._named]):
                return
            yield folder

    def _is_passed_over(self, folder: Path) -> bool:
        patterns = ["__pycache__", *self._config.getini("norecursedirs")]
        is_environment = (folder / "pyvenv.cfg").exists() or (folder / "conda-meta").exists()
        return is_environment or any(folder.match(pattern) for pattern in patterns)

    def _is_ignored_by_option(self, path: Path) -> bool:
        given = self._config.option
        return path in map(_absolute, given.ignore or ()) or any(
            fnmatch(str(path), os.path.abspath(pattern)) for pattern in given.ignore_glob or ()
        )


def is_yaml(path: Path) -> bool:
    return path.suffix.lower() in SUFFIXES


def _absolute(path: Path | str) -> Path:
    return Path(os.path.abspath(path))


def _within(path: Path, folders: list[Path]) -> bool:
    return any(map(path.is_relative_to, folders))


def _yaml_below(folder: Path) -> Iterator[Path]:
    for parent, folders, names in os.walk(folder):
        folders[:] = [each for each in folders if not each.startswith(".")]
        yield from filter(is_yaml, (Path(parent, name) for name in names))
        # pytest follows links, so a folder may hold nothing but links to case files' folders.
        for link in filter(Path.is_symlink, (Path(parent, name) for name in folders)):
            yield from filter(is_yaml, link.rglob("*"))


def _shows_cases(folder: Path) -> bool:
    return any(likeness(path) == Likeness.OURS for path in _yaml_below(folder))
