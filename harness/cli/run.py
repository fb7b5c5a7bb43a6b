import difflib
import os
import shlex
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from harness.casefile.discovery import is_case_file, packaged_corpus
from harness.cli.exits import Exit
from harness.cli.options import located, selected_files
from harness.wording import printable

# Whatever pytest settings, conftest files and tests lie around are somebody else's.
_ISOLATION = (
    *("-c", os.devnull, "--noconftest", "--assert=plain", "--no-header", "--capture=sys"),
    *("-p", "pytest_tfconform", "-p", "no:cacheprovider", "-p", "no:doctest"),
    *("-o", "python_files=", "-o", "norecursedirs=.*"),
)


@click.command("run", context_settings={"ignore_unknown_options": True})
@click.argument("arguments", nargs=-1, type=click.UNPROCESSED, metavar="[PATH[::NAME]]...")
@click.option(
    "--oracle", multiple=True, metavar="TARGET", help="What is right (terraform@1.15.5), or `none`."
)
@click.option("--subject", metavar="TARGET", help="What is judged (reference).")
@click.option("--sandbox", type=click.Choice(["auto", "docker", "local"]), help="Where real binaries run.")
@click.option("--tag", multiple=True, metavar="TAG", help="Only cases with one of these tags.")
@click.option("--shard", metavar="I/N", help="Only the Ith of N shares of the files.")
@click.option("--json", metavar="FILE", help="Write every verdict to this file.")
@click.option("--baseline", metavar="FILE", help="Expect the failures of an earlier --json file.")
@click.option("--keep", metavar="DIR", help="Write out the files of failing cases.")
@click.option("--store", metavar="DIR", help="Keep the oracle's observations there, and use those it has.")
@click.option("--timeout", metavar="SECONDS", help="For a step (60).")
@click.option("--memory", metavar="SIZE", help="For a step (2GiB).")
@click.option(
    "--short-cuts",
    type=click.Choice(["all", "subject", "none"]),
    help="Which real binaries take short cuts (all).",
)
@click.option("-k", "keyword", metavar="EXPRESSION", help="Only cases whose names match, as in pytest.")
@click.option("-n", "processes", metavar="COUNT", help="Worker processes, with pytest-xdist installed.")
@click.option("--junitxml", "--junit-xml", metavar="FILE", help="Write a JUnit report.")
def command(
    arguments: tuple[str, ...],
    keyword: str | None,
    processes: str | None,
    junitxml: str | None,
    **options: Any,
) -> None:
    """Judge a subject against an oracle, on the packaged corpus or your cases.

    Other flags, such as -x, -v and --maxfail=3, go to pytest.

    \b
    Examples:
      tfconform run
      tfconform run cases/ --oracle none
      tfconform run --subject 'command:python adapter.py' --json results.json
    """
    flags = [each for each in arguments if each.startswith("-")]
    names = [name.replace("_", "-") for name in options]
    for flag in flags:
        near = difflib.get_close_matches(flag.partition("=")[0][2:], names, n=1, cutoff=0.8)
        if near and not flag.startswith("--tf-"):
            raise click.UsageError(printable(f"No such option `{flag}`. Did you mean `--{near[0]}`?"))
    for name, given in options.items():
        values = given if isinstance(given, tuple) else [given]
        flags += [f"--tf-{name.replace('_', '-')}={value}" for value in values if value is not None]
    flags += ["-k", keyword] if keyword else []
    flags += [f"--junitxml={junitxml}"] if junitxml else []
    flags += _xdist_flags(processes) if processes else []
    paths = [each for each in arguments if not each.startswith("-")]
    sys.exit(_run_pytest([*_ISOLATION, *flags, *_path_arguments(paths)]))


def _xdist_flags(processes: str) -> list[str]:
    from importlib.util import find_spec

    if find_spec("xdist") is None:
        raise click.UsageError("-n needs pytest-xdist: pip install pytest-xdist")
    return ["-p", "xdist.plugin", "-n", processes]


def _path_arguments(given: Sequence[str]) -> list[str]:
    corpus = packaged_corpus()
    paths = [located(each) for each in given] or [str(corpus)]
    for file, _ in selected_files(paths):
        if not is_case_file(file):
            raise click.UsageError(printable(f"`{file}` is not a case file: those end in .yaml or .yml."))
    places = [Path(os.path.abspath(each.partition("::")[0])) for each in paths]
    # A packaged file has the name that it has in a run of them all, so that one baseline serves both.
    tops = [place if path in given else corpus for path, place in zip(paths, places, strict=True)]
    is_here = paths == given and all(place.is_relative_to(Path.cwd()) for place in places)
    root = Path.cwd() if is_here else os.path.commonpath([top.parent for top in tops])
    return [
        f"--rootdir={root}",
        f"--confcutdir={root}",
        "-o",
        f"tf_cases={shlex.join(map(str, places))}",
        *paths,
    ]


def _run_pytest(arguments: list[str]) -> int:
    import pytest

    from harness.plugin.reporter import TALLY
    from harness.report.tally import Tally

    tally = Tally()

    class SharesTally:
        @pytest.hookimpl(tryfirst=True)
        def pytest_configure(self, config: pytest.Config) -> None:
            config.stash[TALLY] = tally

    with pytest.MonkeyPatch.context() as environment:
        environment.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
        for name in ("PYTEST_ADDOPTS", "PYTEST_PLUGINS"):
            environment.delenv(name, raising=False)
        ended = pytest.main(arguments, plugins=[SharesTally()])
    if ended == pytest.ExitCode.NO_TESTS_COLLECTED:
        click.echo("Error: no case is selected.", err=True)
    if tally.verdicts["no-verdict"] or ended == pytest.ExitCode.INTERNAL_ERROR:
        return Exit.NO_VERDICT
    if tally.bad_files or ended in (pytest.ExitCode.USAGE_ERROR, pytest.ExitCode.NO_TESTS_COLLECTED):
        return Exit.USAGE
    if ended == pytest.ExitCode.INTERRUPTED and tally.was_interrupted:
        raise KeyboardInterrupt
    if ended == pytest.ExitCode.OK:
        return Exit.OK
    # A failure that no verdict explains, such as a lost worker, is no verdict either.
    return Exit.DIVERGENCE if tally.failures else Exit.NO_VERDICT
