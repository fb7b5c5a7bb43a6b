"""Changes to ephemeral values and write-only attributes."""

from reference_impl.changes.model import Change, Seen

EPHEMERAL_VALUES = Change(
    "ephemeral-values",
    "feature",
    before="Variables and outputs have no `ephemeral` argument, and there is no `terraform.applying`.",
    after="A variable or an output may be `ephemeral`, which keeps its value out of the plan and the state. "
    "`terraform.applying` is such a value.",
    terraform=Seen("1.10.3"),
    opentofu=Seen("1.11.5"),
)
EPHEMERAL_RESOURCES = Change(
    "ephemeral-resources",
    "feature",
    before="There are no `ephemeral` blocks, and in an address that word is a resource type like any other.",
    after="An `ephemeral` block is a resource that is opened for each plan and apply, and never stored.",
    terraform=Seen("1.10.3"),
    opentofu=Seen("1.11.5"),
)
WRITE_ONLY_ATTRIBUTES = Change(
    "write-only-attributes",
    "feature",
    before="An attribute that its provider declares write-only is stored like any other, "
    "and takes no ephemeral value.",
    after="A write-only attribute takes ephemeral values, and is null in the plan and the state.",
    terraform=Seen("1.11.2"),
    opentofu=Seen("1.11.5"),
)
APPLY_SKIPS_EPHEMERAL_PRECONDITIONS = Change(
    "apply-skips-ephemeral-preconditions",
    "looser",
    before="The preconditions of an ephemeral resource are checked by the plan and again by the apply.",
    after="The preconditions of an ephemeral resource are checked only by the plan.",
    opentofu=Seen("1.11.5"),
)
SENSITIVE_EPHEMERAL_ATTRIBUTES = Change(
    "sensitive-ephemeral-attributes",
    "result",
    before="An attribute of an ephemeral resource is not sensitive, even if its provider declares it so.",
    after="An attribute of an ephemeral resource is sensitive if its provider declares it so.",
    opentofu=Seen("1.11.5"),
)
EPHEMERAL_COUNT = Change(
    "ephemeral-count",
    "looser",
    before="An ephemeral value in `count` is an error.",
    after="`count` may be an ephemeral value.",
    opentofu=Seen("1.11.5"),
)
OPENTOFU_EPHEMERAL_ERRORS = Change(
    "opentofu-ephemeral-errors",
    "message",
    before="A misplaced ephemeral value or a faulty `ephemeral` block gets Terraform's errors, such as "
    '"Invalid use of ephemeral value".',
    after="A misplaced ephemeral value or a faulty `ephemeral` block gets OpenTofu's errors, such as "
    '"Ephemeral value used in non-ephemeral context". Some point elsewhere, or come only in the plan.',
    opentofu=Seen("1.11.5"),
)
EPHEMERAL_ERROR_AT_ARGUMENT = Change(
    "ephemeral-error-at-argument",
    "message",
    before="The error for an ephemeral value in a resource points at that value, however deep it lies.",
    after="The error for an ephemeral value in a resource points at the top-level argument that holds it, "
    "or at the resource if it is in a nested block.",
    terraform=Seen("1.11.2"),
)
EPHEMERAL_RESOURCES_IN_PLAN = Change(
    "ephemeral-resources-in-plan",
    "result",
    before="An ephemeral resource is opened as soon as its arguments are known, and the plan does not list "
    "it.",
    after="The plan lists each ephemeral resource as a change, `open`. Like a data source it waits for the "
    "pending changes that it depends on, and data sources wait for it. A refresh-only plan that has one is "
    "an error.",
    opentofu=Seen("1.11.5"),
)
EPHEMERAL_BLOCKS_CAN_BE_OVERRIDDEN = Change(
    "ephemeral-blocks-can-be-overridden",
    "result",
    before="An `ephemeral` block in an override file is checked, but has no effect.",
    after="An `ephemeral` block in an override file amends the block of that name, which must exist.",
    opentofu=Seen("1.11.5"),
)
EPHEMERAL_OUTPUT_TAKES_ANY_VALUE = Change(
    "ephemeral-output-takes-any-value",
    "looser",
    before="The value of an ephemeral output must be ephemeral as a whole.",
    after="An ephemeral output takes any value, and makes it ephemeral.",
    terraform=Seen("1.13.5"),
    opentofu=Seen("1.11.5"),
)
EPHEMERAL_RESOURCE_IN_EMPTY_MODULE = Change(
    "ephemeral-resource-in-empty-module",
    "looser",
    before="The apply fails if a module with no instances has an `ephemeral` block.",
    after="An `ephemeral` block in a module with no instances is passed over.",
    terraform=Seen("1.13.5"),
    opentofu=Seen("1.11.5"),
)
EPHEMERAL_VARIABLES_START_AFRESH_IN_APPLY = Change(
    "ephemeral-variables-start-afresh-in-apply",
    "looser",
    before="The apply of a saved plan must be given just those ephemeral variables that the plan was given.",
    after="The apply of a saved plan may be given other ephemeral variables than the plan. One that it is "
    "not given takes its default.",
    opentofu=Seen("1.11.5"),
)

WRITE_ONLY_FAILS_IN_LOOSE_MAP = Change(
    "write-only-fails-in-loose-map",
    "stricter",
    before="Labelled blocks may have both a write-only attribute and one of any type.",
    after="A resource cannot be planned with a labelled block that has both a write-only attribute "
    "and one of any type.",
    terraform=Seen("1.11.2"),
)
