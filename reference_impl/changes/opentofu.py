"""What only OpenTofu's language has."""

from reference_impl.changes.model import Change, Seen

TOFU_FILES = Change(
    "tofu-files",
    "feature",
    before="Files that end in `.tofu` or `.tofu.json` are ignored.",
    after="Files that end in `.tofu` or `.tofu.json` are read, and each hides the file of the "
    "same name with `tf` in place of `tofu`.",
    opentofu=Seen("1.9.1"),
)
TOFU_OBJECT = Change(
    "tofu-object",
    "feature",
    before="In a reference, `tofu` is a resource type like any other.",
    after="`tofu` has the same attributes as `terraform`, such as `tofu.workspace`.",
    opentofu=Seen("1.9.1"),
)
BASE64GUNZIP_FUNCTION = Change(
    "base64gunzip-function",
    "feature",
    before="There is no function `base64gunzip`.",
    after="`base64gunzip` undoes `base64gzip`.",
    opentofu=Seen("1.9.1"),
)
URLDECODE_FUNCTION = Change(
    "urldecode-function",
    "feature",
    before="There is no function `urldecode`.",
    after="`urldecode` undoes `urlencode`.",
    opentofu=Seen("1.9.1"),
)
CIDRCONTAINS_FUNCTION = Change(
    "cidrcontains-function",
    "feature",
    before="There is no function `cidrcontains`.",
    after="`cidrcontains` tells whether a network holds an address or another network.",
    opentofu=Seen("1.9.1"),
)
EARLY_EVALUATION = Change(
    "early-evaluation",
    "feature",
    before="The `source` and `version` of a module call cannot use ordinary variables.",
    after="The `source` and `version` of a module call may use any variable, local or function that needs no "
    "resource. They are evaluated while the modules are loaded.",
    opentofu=Seen("1.9.1"),
)
NULL_MODULE_VERSION = Change(
    "null-module-version",
    "looser",
    before="With early evaluation, a module call whose `version` is null must still have a source in a "
    "registry.",
    after="With early evaluation, a `version` that is null counts as left out, so any source may have one.",
    opentofu=Seen("1.11.5"),
)
ENABLED_ARGUMENT = Change(
    "enabled-argument",
    "feature",
    before="A `lifecycle` block takes no `enabled` argument, and a module call has no `lifecycle` block.",
    after="`enabled = false` in the `lifecycle` of a resource, a data source or a module call leaves it "
    "with no instance, and makes references to it null.",
    opentofu=Seen("1.11.5"),
)
REPETITION_ERRORS_ALLOW_FOR_ENABLED = Change(
    "repetition-errors-allow-for-enabled",
    "message",
    before="A block with both `count` and `for_each` gets its error at `for_each`. The error for a repeated "
    "module with a provider of its own does not name `enabled`.",
    after="A block with both `count` and `for_each` gets its error at the first of them. The error for a "
    "repeated module with a provider of its own also names `enabled`.",
    opentofu=Seen("1.11.5"),
)
PROVIDER_FOR_EACH = Change(
    "provider-for-each",
    "feature",
    before="A `provider` block takes no `for_each`, and a reference to one takes no key.",
    after="A `provider` block with an alias may have `for_each`. A resource or a module call chooses one of "
    "its instances by key.",
    opentofu=Seen("1.9.1"),
)
PROVIDER_KEY_CONVERTED_TO_STRING = Change(
    "provider-key-converted-to-string",
    "looser",
    before="Only a string can choose an instance of a provider.",
    after="A number or a bool that chooses an instance of a provider is converted to a string.",
    opentofu=Seen("1.11.5"),
)
PROVIDER_KEY_EXPRESSION_IN_JSON = Change(
    "provider-key-expression-in-json",
    "looser",
    before="In a JSON file, the key that chooses an instance of a provider must be a literal.",
    after="In a JSON file, the key that chooses an instance of a provider may be any expression.",
    opentofu=Seen("1.11.5"),
)
STATE_ENCRYPTION = Change(
    "state-encryption",
    "feature",
    before="A `terraform` block takes no `encryption` block.",
    after="An `encryption` block in the `terraform` block says how the state and the plan are encrypted.",
    opentofu=Seen("1.9.1"),
)
