"""The public call for a whole configuration."""

import posixpath
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from reference_impl import limits
from reference_impl.given import checked_text, file_contents
from reference_impl.options import Options, PlanArguments
from reference_impl.providers.listing import provider_specs
from reference_impl.releases import release_named
from reference_impl.results import Output, RunResult, published
from reference_impl.runtime.operation import Operation, perform
from reference_impl.runtime.state import State
from reference_impl.values.plain import to_plain, type_to_plain
from reference_impl.views import sections


def run(
    files: Mapping[str, str],
    state: object = None,
    *,
    providers: Mapping[str, Mapping[str, Any]] | None = None,
    root: str = ".",
    variables: Mapping[str, object] | None = None,
    apply: bool = True,
    args: Sequence[str] = (),
    env: Mapping[str, str] | None = None,
    release: str = "terraform@1.15.5",
) -> RunResult:
    """Validate, plan and apply a configuration, as that release would, all in memory.

    `files` maps relative paths to text: `.tf` files, modules, templates and `terraform.tfvars`. `state` is
    that of an earlier result. `variables` gives plain data to root variables, and the other keywords are as
    in a case, with each schema in place. A fault in the configuration is a result with the status `error`.
    """
    file_contents(files)
    if isinstance(args, str):
        raise TypeError("args must be a list of words, not one str")
    options = Options(
        release=release_named(checked_text(release, "release")),
        root=posixpath.normpath(checked_text(root, "root")),
        providers=provider_specs(providers or {}),
        variables={} if variables is None else variables,
        env={name: checked_text(text, f"env[{name!a}]") for name, text in (env or {}).items()},
        arguments=PlanArguments.parse([checked_text(word, "a word of args") for word in args]),
        apply=apply,
    )
    if options.root.partition("/")[0] in ("", ".."):
        raise ValueError("root must be a folder within files")
    return run_with(files, state, options)


def run_with(files: Mapping[str, str], state: object, options: Options) -> RunResult:
    if state is not None and not isinstance(state, State):
        raise TypeError("state must be the `state` of an earlier result")
    try:
        return limits.within(options.limits, lambda: result_of(perform(files, state, options), state))
    except limits.Exhausted as refusal:
        return RunResult("exhausted", reason=str(refusal), state=state)
    except limits.Unsupported as refusal:
        return RunResult("unsupported", reason=str(refusal), state=state)


def result_of(operation: Operation, earlier: State | None) -> RunResult:
    diagnostics = dict.fromkeys(published(*each) for each in operation.diagnostics.items())
    result = RunResult(operation.status, diagnostics=tuple(diagnostics), state=operation.state or earlier)
    if plan := operation.plan:
        unknown = tuple(name for name, change in plan.outputs.items() if not change.after.is_wholly_known)
        result = replace(
            result,
            changes=sections.planned_actions(plan),
            unknown=unknown,
            resources=sections.resources(plan),
        )
    if operation.state and operation.configuration:
        stored = operation.state.outputs if operation.status == "ok" else {}
        outputs = {
            name: Output(to_plain(each.value), type_to_plain(each.value.type), each.sensitive)
            for name, each in stored.items()
        }
        result = replace(
            result, outputs=outputs, objects=sections.objects(operation.state, operation.configuration)
        )
    return result
