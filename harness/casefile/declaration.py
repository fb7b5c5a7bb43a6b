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
SelectorText: TypeAlias = Annotated[str, Meta(pattern=rf"^\s*({'|'.join(PRODUCTS)})([^A-Za-z]|$)")]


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


class Difference(Struct, forbid_unknown_fields=True, kw_only=True):
    """What some targets do in place of `expect`. Give one of `expect`, `steps` and `skip`."""

    targets: Annotated[
        list[SelectorText], _means("`reference`, or a product with versions: `terraform < 1.12`.")
    ]
    reason: Text
    expect: Expect | UnsetType = UNSET
    steps: Annotated[list[Expect | None], _means("One for each step; null is unchanged.")] | UnsetType = UNSET
    skip: Annotated[bool, _means("These releases lack the feature.")] = False


class Step(Struct, forbid_unknown_fields=True, kw_only=True):
    """One apply. Its inputs are laid over those that came before."""

    config: Annotated[Text, _means("The text of main.tf.")] | UnsetType = UNSET
    files: Annotated[dict[str, Text | None], _means("Relative path to text. In a step, null deletes.")] = {}
    vars: Annotated[dict[str, Any], _means("Root variables, for terraform.tfvars.json.")] | UnsetType = UNSET
    expect: Expect | UnsetType = UNSET


class Case(Step, kw_only=True):
    """A small configuration, and what it should do."""

    name: Annotated[Text, _means("Unique in its file. An `expr` case may leave it out.")] | UnsetType = UNSET
    description: Text = ""
    source: Annotated[Text, _means("Where the case comes from, such as a bug report's address.")] = ""
    tags: list[Text] = []
    expr: Expression | UnsetType = UNSET
    steps: Annotated[list[Step], _means("Successive applies on one state.")] | UnsetType = UNSET
    differences: list[Difference] = []


class CaseFile(Struct, forbid_unknown_fields=True, kw_only=True):
    """A tfconform case file."""

    cases: list[Case]
    tags: Annotated[list[Text], _means("For every case in the file.")] = []
    differences: Annotated[list[Difference], _means("For every case, after the case's own.")] = []
