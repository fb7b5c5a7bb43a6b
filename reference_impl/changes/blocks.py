"""Changes to nested blocks, checks, provisioners and the arguments of `plan`."""

from reference_impl.changes.model import Change, Seen

PLAN_DESPITE_BAD_VARIABLE_ARGUMENT = Change(
    "plan-despite-bad-variable-argument",
    "message",
    before="A malformed `-var` or `-var-file` is an error that stops `plan` at once.",
    after="`plan` reports a malformed `-var` or `-var-file` as an error, and goes on without it.",
    terraform=Seen("1.15.5"),
)

TYPED_RESOURCES_IN_VALIDATION = Change(
    "typed-resources-in-validation",
    "stricter",
    before=(
        "To `validate`, a resource or data source is an unknown of any type, so misusing an attribute's "
        "type fails only in the plan, and only if the plan evaluates it."
    ),
    after=(
        "`validate` knows the types of a resource's attributes from its schema, and refuses their misuse "
        "even in a block with no instances."
    ),
    terraform=Seen("1.15.5"),
)

DEPRECATION_FOLLOWS_VALUES = Change(
    "deprecation-follows-values",
    "message",
    before=(
        "Only a reference that names a deprecated attribute of a provider's schema warns, with `Deprecated "
        "attribute`."
    ),
    after=(
        "The value of a deprecated attribute, block or resource type warns wherever it ends up being used, "
        "with `Deprecated value used`."
    ),
    terraform=Seen("1.15.5"),
)

SENSITIVE_DYNAMIC_FOR_EACH = Change(
    "sensitive-dynamic-for-each",
    "looser",
    before="The `for_each` of a `dynamic` block cannot be sensitive.",
    after=(
        "The `for_each` of a `dynamic` block may be sensitive, which makes the arguments of its blocks "
        "sensitive."
    ),
    terraform=Seen("1.10.3"),
    opentofu=Seen("1.9.1"),
)

DYNAMIC_STOPS_AT_FOR_EACH_ERROR = Change(
    "dynamic-stops-at-for-each-error",
    "message",
    before=(
        "After an error in its `for_each`, a `dynamic` block is checked further, which can add a second "
        "error."
    ),
    after="An error in the `for_each` of a `dynamic` block is that block's only error.",
    terraform=Seen("1.7.5"),
    opentofu=Seen("1.9.1"),
)

MODULE_ARGUMENT_WARNINGS = Change(
    "module-argument-warnings",
    "message",
    before="A warning about a reference in an argument of a module call is lost.",
    after="A reference in an argument of a module call can warn, as of a deprecated attribute.",
    terraform=Seen("1.7.5"),
    opentofu=Seen("1.9.1"),
)

MODULE_FOR_EACH_WARNINGS = Change(
    "module-for-each-warnings",
    "message",
    before="A warning about a reference in the `for_each` of a module call is lost.",
    after="A reference in the `for_each` of a module call can warn, as of a deprecated attribute.",
    terraform=Seen("1.3.9"),
    opentofu=Seen("1.11.5"),
)

RESOURCE_FOR_EACH_WARNINGS = Change(
    "resource-for-each-warnings",
    "message",
    before="A warning about a reference in the `for_each` of a resource is lost.",
    after="A reference in the `for_each` of a resource can warn, as of a deprecated attribute.",
    terraform=Seen("1.7.5"),
    opentofu=Seen("1.11.5"),
)

FOR_EACH_WARNINGS_IN_VALIDATION = Change(
    "for-each-warnings-in-validation",
    "message",
    before="`validate` gives no warning about a reference in the `for_each` of a resource.",
    after="`validate` warns of a reference in the `for_each` of a resource, as the plan does.",
    terraform=Seen("1.7.5"),
)

COUNT_WARNINGS_IN_VALIDATION = Change(
    "count-warnings-in-validation",
    "message",
    before="`validate` gives no warning about a reference in the `count` of a resource.",
    after="`validate` warns of a reference in the `count` of a resource, as the plan does.",
    terraform=Seen("1.10.3"),
)

APPLY_DEPENDS_THROUGH_UNCHANGED_RESOURCES = Change(
    "apply-depends-through-unchanged-resources",
    "result",
    before=(
        "In `apply`, a resource with nothing to change does not wait for what its arguments refer to. A "
        "failure there does not stop the changes that follow it, and the state does not record what they "
        "depend on through it."
    ),
    after="In `apply`, a resource waits for what it refers to even when it has nothing to change.",
    terraform=Seen("1.7.5"),
    opentofu=Seen("1.9.1"),
)

APPLY_KEEPS_UNCHANGED_RESOURCES = Change(
    "apply-keeps-unchanged-resources",
    "result",
    before=(
        "`apply` overlooks an unchanged resource that no change reads. Under `-target` it drops the planned "
        "changes behind one, and stores a root output that reads an untargeted one, with null if that does "
        "not exist yet."
    ),
    after=(
        "`apply` considers every resource. Under `-target` it makes the changes that an unchanged target "
        "needs, and stores only the root outputs that are made from targeted resources."
    ),
    terraform=Seen("1.10.3"),
)

MISSING_INSTANCE_HAS_NO_TYPE = Change(
    "missing-instance-has-no-type",
    "result",
    before=(
        "A resource that `-target` or `-refresh-only` leaves without an object is an unknown of its "
        "schema's type, so an output stores typed nulls for it."
    ),
    after="A resource that `-target` or `-refresh-only` leaves without an object is an unknown of any type.",
    terraform=Seen("1.14.9"),
)

DESTROY_SKIPS_UNUSED_VARIABLES = Change(
    "destroy-skips-unused-variables",
    "looser",
    before="`plan -destroy` converts every root variable to its type, even with nothing to destroy.",
    after=(
        "With nothing to destroy, `plan -destroy` does not check the values of root variables against their "
        "types."
    ),
    terraform=Seen("1.10.3"),
)

DESTROY_SKIPS_UNUSED_VALIDATIONS = Change(
    "destroy-skips-unused-validations",
    "looser",
    before="`plan -destroy` checks the validations of root variables, even with nothing to destroy.",
    after="With nothing to destroy, `plan -destroy` checks no validation.",
    terraform=Seen("1.9.8"),
    opentofu=Seen("1.11.5"),
)

EMPTY_REFRESH_IS_NOT_APPLYABLE = Change(
    "empty-refresh-is-not-applyable",
    "stricter",
    before=(
        "A saved `-refresh-only` plan can be applied when its only changes are to outputs that are not known."
    ),
    after=(
        "A saved `-refresh-only` plan whose only changes are to outputs that are not known cannot be applied."
    ),
    terraform=Seen("1.8.5"),
)

TRIGGER_ATTRIBUTES_ARE_CHECKED = Change(
    "trigger-attributes-are-checked",
    "stricter",
    before="An entry of `replace_triggered_by` that names no attribute of its resource never fires.",
    after=(
        "An entry of `replace_triggered_by` that names no attribute of its resource is an error once that "
        "resource changes."
    ),
    terraform=Seen("1.15.5"),
)

TRIGGER_FIRES_ON_SENSITIVITY = Change(
    "trigger-fires-on-sensitivity",
    "result",
    before="An attribute in `replace_triggered_by` fires only when its value changes.",
    after=(
        "An attribute in `replace_triggered_by` also fires when it only becomes sensitive or stops being so."
    ),
    terraform=Seen("1.10.3"),
)

DEFERRED_READ_COMPUTES_MAP_MEMBERS = Change(
    "deferred-read-computes-map-members",
    "result",
    before=(
        "Where a data source is read at apply, the plan gives null for the computed attributes in a map of "
        "nested blocks or objects."
    ),
    after=(
        "Where a data source is read at apply, the computed attributes in a map of nested blocks or objects "
        "are unknown in the plan."
    ),
    terraform=Seen("1.13.5"),
)

STATE_KEEPS_SCHEMA_SENSITIVITY = Change(
    "state-keeps-schema-sensitivity",
    "result",
    before=(
        "The state records only the sensitivity that the configuration gives. So giving a sensitive value "
        "to an attribute that its provider already calls sensitive, or ceasing to, is an update."
    ),
    after=(
        "The state also records the sensitivity that a provider's schema gives, so marking such an "
        "attribute again changes nothing."
    ),
    terraform=Seen("1.8.5"),
    opentofu=Seen("1.9.1"),
)

INFINITY_REFUSED_IN_DYNAMIC_ATTRIBUTE = Change(
    "infinity-refused-in-dynamic-attribute",
    "message",
    before="Infinity in an attribute of any type is planned and applied, and then the state cannot be saved.",
    after="Infinity in an attribute of any type fails its resource, in the plan if it is known by then.",
    terraform=Seen("1.9.8"),
    opentofu=Seen("1.9.1"),
)

BIG_INTEGERS_STORED_EXACTLY = Change(
    "big-integers-stored-exactly",
    "result",
    before=(
        "A plan or a provider gets a whole number beyond 64 bits as a double if one holds it, so "
        "18446744073709551616 comes back as 18446744073709550000."
    ),
    after="A plan or a provider gets a whole number beyond 64 bits as its digits.",
    terraform=Seen("1.9.8"),
    opentofu=Seen("1.9.1"),
)

OUTPUT_ONLY_REFRESH_IS_REFUSED = Change(
    "output-only-refresh-is-refused",
    "stricter",
    before="A saved `-refresh-only` plan that changes only the values of outputs can be applied.",
    after="A saved `-refresh-only` plan that changes only the values of outputs cannot be applied.",
    terraform=Seen("1.8.5", "1.9.8"),
)

UNREADY_LOCAL_IS_REFUSED = Change(
    "unready-local-is-refused",
    "stricter",
    before=(
        "A local that is read before it is evaluated, as through the escaping block of a destroy "
        "provisioner, is unknown or causes a panic."
    ),
    after=(
        "Reading a local before it is evaluated, as through the escaping block of a destroy provisioner, is "
        "an error."
    ),
    terraform=Seen("1.14.9"),
)

REFRESH_OVERLOOKS_NEW_DEPENDENCIES = Change(
    "refresh-overlooks-new-dependencies",
    "stricter",
    before=(
        "A new dependency between stored objects is enough for a saved `-refresh-only` plan to be applied."
    ),
    after=(
        "A saved `-refresh-only` plan cannot be applied if it has only new dependencies to store, beside "
        "outputs that are not known."
    ),
    terraform=Seen("1.15.5"),
)

REFRESH_COUNTS_DATA_SOURCES = Change(
    "refresh-counts-data-sources",
    "looser",
    before=(
        "A change to the stored data sources is not enough for a saved `-refresh-only` plan to be applied."
    ),
    after="A saved `-refresh-only` plan can be applied if the state has a data source, or had one.",
    terraform=Seen("1.15.5"),
)

IMPORT_ID_WARNINGS = Change(
    "import-id-warnings",
    "message",
    before="A warning about a reference in the `id` of an `import` block is lost.",
    after="A reference in the `id` of an `import` block can warn, as of a deprecated attribute.",
    terraform=Seen("1.9.8"),
    opentofu=Seen("1.9.1"),
)

REFRESH_REFUSES_SELF_WITHOUT_OBJECT = Change(
    "refresh-refuses-self-without-object",
    "stricter",
    before="Under `-refresh-only`, `self` is unknown in the postcondition of an instance that has no object.",
    after="Under `-refresh-only`, `self` is an invalid index in the postcondition of a `count` or `for_each` "
    "instance that has no object.",
    terraform=Seen("1.3.9"),
)

REPLACEMENT_HIDES_SCHEMA_SENSITIVITY = Change(
    "replacement-hides-schema-sensitivity",
    "result",
    before="What reads an attribute that its provider calls sensitive is always sensitive too.",
    after=(
        "In a plan that replaces an object, what reads an attribute that only its provider calls sensitive "
        "is not sensitive, so the plan shows it."
    ),
    terraform=Seen("1.9.8"),
)
