"""A memo changes how long a run takes, and nothing else."""

from dataclasses import replace

from reference_impl import limits
from reference_impl.memo import Memo
from reference_impl.options import Options
from reference_impl.releases import release_named
from reference_impl.running import run_with
from reference_impl.runtime.operation import perform

FILES = {"main.tf": 'locals { a = [1, 2] }\noutput "o" { value = core::length(local.a) }\n'}


def test_a_run_spends_the_same_steps_with_a_warm_memo():
    options, spent, outputs = Options(), [], []
    for _ in range(2):
        with limits.budget() as budget:
            outputs.append(perform(FILES, None, options).configuration.root.module.outputs["o"])
        spent.append(budget.spent)
    assert outputs[0].expression is outputs[1].expression
    assert spent[0] == spent[1]


def test_each_release_parses_for_itself():
    new = Options()
    old = replace(new, release=release_named("terraform@1.5.7"))
    assert [run_with(FILES, None, each).status for each in (new, old, new)] == ["ok", "error", "ok"]


def test_a_full_memo_starts_again():
    memo = Memo()
    first = memo.recall("a", object, 600_000)
    assert memo.recall("a", object, 600_000) is first
    memo.recall("b", object, 600_000)
    assert memo.recall("a", object, 600_000) is not first
