"""pytest's entry point.

Every pytest run in the environment loads it, and a project may have a `harness` of its own. So nothing of
ours is imported until a case file or a --tf- option turns up.
"""

from collections.abc import Generator, Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import pytest

from pytest_tfconform.discovery import SUFFIXES, Discovery, is_yaml
from pytest_tfconform.signs import Likeness, likeness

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
    "store": {"metavar": "DIR", "help": "keep the oracle's observations there, and use those that it has"},
    "timeout": {"metavar": "SECONDS", "help": "the time that a step gets (60)"},
    "memory": {"metavar": "SIZE", "help": "the memory that a step gets (2GiB)"},
    "short-cuts": {
        "choices": ["all", "subject", "none"],
        "help": "which real binaries take short cuts (all)",
    },
}
_DISCOVERY = pytest.StashKey[Discovery]()


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("tfconform", "Terraform conformance cases")
    for name, settings in _OPTIONS.items():
        group.addoption(f"--tf-{name}", **settings)
    parser.addini("tf_cases", "folders of tfconform cases (cases)", type="args", default=None)


@pytest.hookimpl(trylast=True)
def pytest_configure(config: pytest.Config) -> None:
    discovery = _discovery(config)
    # With `--junitxml mine/*.yaml`, the report's path may be the only sign of cases.
    report = Path(getattr(config.option, "xmlpath", None) or "")
    is_report_at_risk = is_yaml(report) and likeness(report) >= Likeness.LISTS_CASES
    if _has_options(config) or is_report_at_risk or discovery.is_asked_for_cases():
        _activate(config)


@pytest.hookimpl(tryfirst=True)
def pytest_ignore_collect(collection_path: Path, config: pytest.Config) -> bool | None:
    return _discovery(config).is_ignored(collection_path)


@pytest.hookimpl(wrapper=True)
def pytest_collect_file(
    file_path: Path, parent: pytest.Collector
) -> Generator[None, list[pytest.Collector], list[pytest.Collector]]:
    others = yield
    if not is_yaml(file_path):
        return others
    discovery = _discovery(parent.config)
    # A named file that nobody takes fails the run anyway, so it may as well be told what is wrong with it.
    is_stray = not others and parent.session.isinitpath(file_path) and likeness(file_path) > Likeness.FOREIGN
    if not (is_stray or discovery.is_case_file(file_path)):
        return others
    _activate(parent.config, is_collecting=True)
    from harness.plugin.collector import CaseFile

    return [*others, CaseFile.at(file_path, parent)]


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_node_collection_finished(node: Any, ids: Sequence[str]) -> None:
    # The controller collects nothing itself.
    has_yaml = any(each.partition("::")[0].lower().endswith(SUFFIXES) for each in ids)
    if has_yaml and _discovery(node.config).has_cases():
        _activate(node.config)


def _has_options(config: pytest.Config) -> bool:
    return any(config.getoption(f"--tf-{name}") is not None for name in _OPTIONS)


def _discovery(config: pytest.Config) -> Discovery:
    if _DISCOVERY not in config.stash:
        config.stash[_DISCOVERY] = Discovery(config, _has_options(config))
    return config.stash[_DISCOVERY]


def _activate(config: pytest.Config, *, is_collecting: bool = False) -> None:
    if config.pluginmanager.has_plugin("tfconform-runner"):
        return
    _check_harness_is_ours(pytest.Collector.CollectError if is_collecting else pytest.UsageError)
    from harness.plugin.activation import activate

    activate(config, is_collecting=is_collecting)


def _check_harness_is_ours(refusal: type[Exception]) -> None:
    spec = find_spec("harness")
    folders = list(spec.submodule_search_locations or ()) if spec else []
    if spec and not any(Path(each, "plugin/activation.py").exists() for each in folders):
        raise refusal(
            f"{spec.origin or folders[0]} hides tfconform's package `harness`, so cases cannot run here. "
            "Run them with `tfconform run PATH`, and give pytest `-p no:tfconform`."
        )
