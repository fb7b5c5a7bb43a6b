"""Changes from before Terraform 1.5.7. Every release that the reference plays has them."""

from reference_impl.changes.model import Change, Seen

_TERRAFORM, _OPENTOFU = Seen("1.5.7"), Seen("1.9.1")

TERRAFORM_DATA = Change(
    "terraform-data",
    "feature",
    before="There is no resource type `terraform_data`.",
    after="The built-in resource type `terraform_data` stores a value and needs no provider.",
    terraform=_TERRAFORM,
    opentofu=_OPENTOFU,
)
IMPORT_BLOCKS = Change(
    "import-blocks",
    "feature",
    before="There are no `import` blocks. Only the `import` command adopts an object.",
    after="An `import` block adopts an existing object as part of a plan.",
    terraform=_TERRAFORM,
    opentofu=_OPENTOFU,
)
CHECK_BLOCKS = Change(
    "check-blocks",
    "feature",
    before="There are no `check` blocks.",
    after="A `check` block holds assertions, and one that fails is only a warning.",
    terraform=_TERRAFORM,
    opentofu=_OPENTOFU,
)
STRCONTAINS_FUNCTION = Change(
    "strcontains-function",
    "feature",
    before="There is no function `strcontains`.",
    after="`strcontains` tells whether one string holds another.",
    terraform=_TERRAFORM,
    opentofu=_OPENTOFU,
)
PLANTIMESTAMP_FUNCTION = Change(
    "plantimestamp-function",
    "feature",
    before="There is no function `plantimestamp`.",
    after="`plantimestamp` gives the time of the plan, which is known while planning.",
    terraform=_TERRAFORM,
    opentofu=_OPENTOFU,
)
