"""The half of the pytest plugin that a run with cases loads. `pytest_tfconform` is the other half."""

import pytest


def pytest_addoption(pluginmanager: pytest.PytestPluginManager) -> None:
    """Makes `-p harness.plugin` load the plugin, once, whether or not pytest loads it too."""
    import pytest_tfconform

    if not pluginmanager.is_registered(pytest_tfconform):
        if not pluginmanager.has_plugin("tfconform"):
            pluginmanager.set_blocked("tfconform")
        pluginmanager.register(pytest_tfconform, "tfconform-hooks")
