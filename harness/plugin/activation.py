"""Turning a pytest run into a run of cases."""

from contextlib import ExitStack

import pytest

from harness.depth import room_for_deep_values
from harness.plugin.junit import JUnitFile
from harness.plugin.options import read_options
from harness.plugin.outputs import Outputs
from harness.plugin.reporter import Reporter
from harness.plugin.runner import RUNNER, Runner
from harness.plugin.selection import Selection


def activate(config: pytest.Config, *, is_collecting: bool) -> None:
    undoing = ExitStack()
    undoing.enter_context(room_for_deep_values())
    config.add_cleanup(undoing.close)
    junit = JUnitFile.of(config)
    options = read_options(config)
    config.stash[RUNNER] = runner = Runner(config, options)
    config.pluginmanager.register(runner, "tfconform-runner")
    if not is_collecting:
        selection = Selection(config, list(options.oracles))
        config.args = selection.arguments
        config.pluginmanager.register(selection, "tfconform-selection")
    if not hasattr(config, "workerinput"):
        outputs = Outputs(options, junit)
        config.pluginmanager.register(Reporter(config, options, runner, outputs), "tfconform-reporter")
        # A refusal now would be shown as a folder's traceback, so it waits for the end of collection.
        if not is_collecting:
            outputs.check()
