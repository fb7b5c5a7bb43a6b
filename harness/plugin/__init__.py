"""The pytest plugin.

It is loaded by every pytest run in the environment, so this module imports nothing else of the harness until
a case file or a --tf- option turns up.
"""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import pytest

_OPTIONS: dict[str, dict[str, Any]] = {
    "oracle": {
        "action": "append",
        "metavar": "TARGET",
        "help": "what is right (terraform@1.15.5), or `none`",
    },
    "subject": {"metavar": "TARGET", "help": "what is judged (reference)"},
    "sandbox": {"choices": ["auto", "docker", "local"], "help": "where real binaries run (auto)"},
    "tag": {"action": "append", "metavar": "TAG", "help": "only cases with one of these tags"},
    "shard": {"metavar": "I/N", "help": "only the Ith of N shares of the case files"},
    "json": {"metavar": "FILE", "help": "write every verdict to this file"},
    "baseline": {"metavar": "FILE", "help": "expect the failures of an earlier --tf-json file"},
    "keep": {"metavar": "DIR", "help": "write out the files of failing cases"},
    "timeout": {"metavar": "SECONDS", "help": "the time that a step gets (60)"},
    "memory": {"metavar": "SIZE", "help": "the memory that a step gets (2GiB)"},
}
_SUFFIXES = (".yaml", ".yml")


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("tfconform", "Terraform conformance cases")
    for name, settings in _OPTIONS.items():
        group.addoption(f"--tf-{name}", **settings)
    parser.addini("tf_cases", "folders whose YAML files are tfconform cases", type="args", default=["cases"])


def pytest_configure(config: pytest.Config) -> None:
    if any(config.getoption(f"tf_{name}") is not None for name in _OPTIONS):
        _activate(config)


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    if file_path.suffix.lower() not in _SUFFIXES:
        return None
    if not parent.session.isinitpath(file_path) and not _is_in_a_case_folder(file_path, parent.config):
        return None
    _activate(parent.config)
    from harness.plugin.collector import CaseFile

    return CaseFile.from_parent(parent, path=file_path)


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_node_collection_finished(node: Any, ids: Sequence[str]) -> None:
    # The controller collects nothing itself.
    if any(each.partition("::")[0].lower().endswith(_SUFFIXES) for each in ids):
        _activate(node.config)


def _is_in_a_case_folder(path: Path, config: pytest.Config) -> bool:
    bases = [config.rootpath]
    if config.inipath is None:
        # pytest has only guessed at a root, and any path among the options sways its guess.
        here = config.invocation_params.dir
        bases += [here, *((here / argument).parent for argument in config.args)]
    folders = [os.path.abspath(base / folder) for base in bases for folder in config.getini("tf_cases")]
    return any(map(path.is_relative_to, folders))


def _activate(config: pytest.Config) -> None:
    if not config.pluginmanager.has_plugin("tfconform-runner"):
        from harness.plugin.options import read_options
        from harness.plugin.reporter import Reporter
        from harness.plugin.runner import RUNNER, Runner

        options = read_options(config)
        config.stash[RUNNER] = runner = Runner(config, options)
        config.pluginmanager.register(runner, "tfconform-runner")
        if not hasattr(config, "workerinput"):
            config.pluginmanager.register(Reporter(config, options, runner), "tfconform-reporter")
