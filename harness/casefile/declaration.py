"""The case format. The loader and the published JSON Schema are both made from this declaration."""

from typing import Annotated, Any, Literal, TypeAlias

from msgspec import UNSET, Meta, Struct, UnsetType

from harness.observation import Phase

_SCALARS = ["string", "number", "boolean"]
WRITTEN_AS = "writtenAs"
"""Stands for the schema's `type`, which msgspec would overwrite."""

Text: TypeAlias = Annotated[str, Meta(extra_json_schema={WRITTEN_AS: _SCALARS})]
"""Any scalar but null, taken as it was typed."""

Expression: TypeAlias = Annotated[
    str,
    Meta(
        description="One expression, observed as the output `result`. An HCL string is written '\"a\"'.",
        extra={"is_expression": True},
        extra_json_schema={WRITTEN_AS: [*_SCALARS, "null"]},
    ),
]

PRODUCTS = ("reference", "terraform", "opentofu")
PLAYED_PRODUCTS = ("reference:terraform", "reference:opentofu")
SelectorText: TypeAlias = Annotated[str, Meta(pattern=rf"^\s*({'|'.join(PRODUCTS)})([^A-Za-z]|$)")]

ARGUMENT = r"^(-var=[^=]+=|-(var-file|target|replace)=[\s\S]|-(destroy|refresh-only)$(?!\n))"
ArgumentText: TypeAlias = Annotated[str, Meta(pattern=ARGUMENT)]
VARIABLE_NAME = r"^TF_VAR_[^=]+$"
VariableName: TypeAlias = Annotated[str, Meta(pattern=VARIABLE_NAME)]


def _means(description: str) -> Meta:
    return Meta(description=description)


class Output(Struct, forbid_unknown_fields=True, kw_only=True):
    """What an output should be. Only the given keys are checked."""

    value: Annotated[Any, _means("The exact value. Sets compare in any order.")] = UNSET
    type: Annotated[str, _means("As in a `type` argument; `any` is the dynamic type.")] | UnsetType = UNSET
    sensitive: bool | UnsetType = UNSET
    matches: (
        Annotated[
            Text | dict[str, Text],
            _means("A regular expression for the whole string, or a mapping from paths (`.id`) to such."),
        ]
        | UnsetType
    ) = UNSET


class Diagnostic(Struct, forbid_unknown_fields=True, kw_only=True):
    """An error or a warning. Only the given keys are checked."""

    summary: Annotated[str, _means("The exact summary.")] | UnsetType = UNSET
    phase: Phase | UnsetType = UNSET
    at: Annotated[str, _means("FILE:LINE or FILE:LINE:COLUMN. An `expr` is in `<expr>`.")] | UnsetType = UNSET
    mentions: Annotated[list[Text], _means("Names or values in the detail.")] = []
    detail: Annotated[Text, _means("Text in the detail, for real binaries only.")] | UnsetType = UNSET
    messages: Annotated[list[Text], _means("Every evaluated `error_message`.")] | UnsetType = UNSET
    instances: Annotated[list[Text], _means("Every instance that fails, as `[0]`.")] | UnsetType = UNSET


_Part: TypeAlias = dict[str, dict[str, Any] | None]


class Expect(Output, kw_only=True):
    """Success, unless it has errors or a crash. An `expr` case may give the keys of its result directly."""

    outputs: Annotated[dict[str, Output], _means("Every root output, by name.")] | UnsetType = UNSET
    changes: Annotated[dict[str, str], _means("Every planned change, address to action.")] | UnsetType = UNSET
    unknown: Annotated[list[Text], _means("Every output that the plan does not know.")] | UnsetType = UNSET
    warnings: Annotated[list[str | Diagnostic], _means("Every warning, in any order.")] | UnsetType = UNSET
    errors: (
        Annotated[list[str | Diagnostic] | Literal["any"], _means("Every error, in any order, or `any`.")]
        | UnsetType
    ) = UNSET
    error: Annotated[str | Diagnostic, _means("The only error.")] | UnsetType = UNSET
    crash: bool = False
    resources: Annotated[_Part, _means("Any part of the planned changes, by address.")] | UnsetType = UNSET
    state: Annotated[_Part, _means("Any part of the attributes after the apply.")] | UnsetType = UNSET
    planned_outputs: Annotated[_Part, _means("Any part of the outputs in the plan.")] | UnsetType = UNSET
    checks: Annotated[_Part, _means("Any part of the results of conditions.")] | UnsetType = UNSET
    plan_details: Annotated[_Part, _means("Any part of the plan's further facts.")] | UnsetType = UNSET
    state_details: Annotated[_Part, _means("Any part of the state's further facts.")] | UnsetType = UNSET


class Difference(Struct, forbid_unknown_fields=True, kw_only=True):
    """What some targets do in place of `expect`. Give one of `expect`, `steps` and `skip`."""

    targets: Annotated[
        list[SelectorText],
        _means("`reference`, or a product with versions: `terraform < 1.12`, `reference:terraform < 1.12`."),
    ]
    change: Annotated[str | list[str], _means("The cause, by its name in `tfconform changes`.")] = []
    reason: Annotated[Text, _means("The cause in words. It is optional beside `change`.")] | UnsetType = UNSET
    expect: Expect | UnsetType = UNSET
    steps: Annotated[list[Expect | None], _means("One for each step; null is unchanged.")] | UnsetType = UNSET
    skip: Annotated[bool, _means("Never run the case on these releases.")] = False


class Provider(Struct, forbid_unknown_fields=True, kw_only=True):
    """A provider that is played from its schema."""

    schema: (
        Annotated[
            Text | dict[str, Any],
            _means(
                "A version, the path of a .json file, or one entry of `terraform providers schema -json`."
            ),
        ]
        | UnsetType
    ) = UNSET
    values: Annotated[
        dict[str, dict[str, Any]], _means("By type, then by dotted names: what a computed attribute gets.")
    ] = {}
    replace: Annotated[
        dict[str, list[Text]], _means("By resource type: the members whose change forces a replacement.")
    ] = {}


Providers: TypeAlias = Annotated[dict[str, Provider], _means("By source address, such as hashicorp/aws.")]


Needs: TypeAlias = Annotated[list[str], _means("Features, by their names in `tfconform changes`.")]


class Step(Struct, forbid_unknown_fields=True, kw_only=True):
    """One apply. Its inputs are laid over those that came before."""

    config: Annotated[Text, _means("The text of main.tf.")] | UnsetType = UNSET
    files: Annotated[dict[str, Text | None], _means("Relative path to text. In a step, null deletes.")] = {}
    vars: Annotated[dict[str, Any], _means("Root variables, for terraform.tfvars.json.")] | UnsetType = UNSET
    apply: Annotated[bool, _means("`false` stops after the plan.")] | UnsetType = UNSET
    args: Annotated[list[ArgumentText], _means("Arguments for `plan`.")] | UnsetType = UNSET
    env: Annotated[dict[VariableName, Text], _means("TF_VAR_NAME to text.")] | UnsetType = UNSET
    expect: Expect | UnsetType = UNSET


class Case(Step, kw_only=True):
    """A small configuration, and what it should do."""

    name: Annotated[Text, _means("Unique in its file. An `expr` case may leave it out.")] | UnsetType = UNSET
    description: Text = ""
    source: Annotated[Text, _means("Where the case comes from, such as a bug report's address.")] = ""
    tags: list[Text] = []
    needs: Needs = []
    providers: Providers = {}
    root: Annotated[Text, _means("The folder of `files` in which Terraform runs.")] = "."
    expr: Expression | UnsetType = UNSET
    steps: Annotated[list[Step], _means("Successive applies on one state.")] | UnsetType = UNSET
    differences: list[Difference] = []


class CaseFile(Struct, forbid_unknown_fields=True, kw_only=True):
    """A tfconform case file."""

    cases: list[Case]
    tags: Annotated[list[Text], _means("For every case in the file.")] = []
    needs: Needs = []
    providers: Providers = {}
    differences: Annotated[list[Difference], _means("For every case, after the case's own.")] = []
