"""Changes to planning and applying resources, and to `moved`, `import` and `removed`."""

from reference_impl.changes.model import Change, Seen

# Instances, their order and their triggers

FOR_EACH_TYPE_CHECKED_WHILE_UNKNOWN = Change(
    "for-each-type-checked-while-unknown",
    "stricter",
    before="The type of a `for_each` is checked only once its value is known.",
    after="A `for_each` that is still unknown is refused if its type is neither a map nor a set.",
    terraform=Seen("1.7.5"),
    opentofu=Seen("1.11.5"),
)

FOR_EACH_ERRORS_SHARE_A_SUMMARY = Change(
    "for-each-errors-share-a-summary",
    "message",
    before="A `for_each` set with a member that is null or no string gives `Invalid for_each set argument`.",
    after="A `for_each` set with a member that is null or no string gives `Invalid for_each argument`, "
    "like any other unsuitable value.",
    opentofu=Seen("1.11.5"),
)

TRIGGERS_STOP_AT_FIRST_FAULT = Change(
    "triggers-stop-at-first-fault",
    "message",
    before="Every faulty entry of `replace_triggered_by` is reported, and a type keyword such as `string` "
    "is an incomplete reference.",
    after="Only the first faulty entry of `replace_triggered_by` is reported.",
    terraform=Seen("1.7.5"),
)

JSON_TRIGGER_ERRORS_NAME_FILE = Change(
    "json-trigger-errors-name-file",
    "message",
    before="An error in a `replace_triggered_by` entry in JSON names no file, and one that does not parse "
    "is passed over.",
    after="An error in a `replace_triggered_by` entry in JSON names its file, and one that does not parse "
    "is reported.",
    terraform=Seen("1.7.5"),
    opentofu=Seen("1.9.1"),
)

FILE_RESULTS_HELD_TO_PLAN = Change(
    "file-results-held-to-plan",
    "stricter",
    before="A function that reads files may give another result in the apply than in the plan, which fails "
    "only if a resource then differs from its plan.",
    after="It is an error if a function that reads files gives another result in the apply than in the plan.",
    terraform=Seen("1.13.5"),
)

CREATE_BEFORE_DESTROY_STORED_FOR_UNCHANGED_DEPENDENTS = Change(
    "create-before-destroy-stored-for-unchanged-dependents",
    "result",
    before="An object that is written is stored as `create_before_destroy` for the sake of a dependent "
    "resource only if that resource changes in the same apply.",
    after="An object that is written is stored as `create_before_destroy` if any resource that depends on "
    "it has that setting.",
    terraform=Seen("1.10.3"),
)

CREATE_BEFORE_DESTROY_STORED_ON_REPLACE = Change(
    "create-before-destroy-stored-on-replace",
    "result",
    before="An object that is replaced by creating first, for the sake of a dependent resource, is stored as "
    "`create_before_destroy` only if the apply makes that resource wait for it.",
    after="An object that is replaced by creating first is always stored as `create_before_destroy`.",
    opentofu=Seen("1.11.5"),
)

JSON_REFERENCE_MUST_BE_STRING = Change(
    "json-reference-must-be-string",
    "message",
    before="A JSON value other than a string, where a reference belongs, gives `Invalid reference "
    "expression`.",
    after="A JSON value other than a string, where a reference belongs, gives `Expected string expression`.",
    opentofu=Seen("1.11.5"),
)

FOR_EACH_SET_TYPE_ALWAYS_CHECKED = Change(
    "for-each-set-type-always-checked",
    "stricter",
    before="A `for_each` set may have any element type while it is empty, or has an unknown member.",
    after="A `for_each` set must be a set of strings even if it is empty.",
    opentofu=Seen("1.11.5"),
)

FOR_EACH_JUDGED_DESPITE_ERRORS = Change(
    "for-each-judged-despite-errors",
    "message",
    before="An error in a `for_each` expression is its only error, and `validate` reports it.",
    after="What is left of a `for_each` after an error is checked too. Where it is a resource's and is "
    "unknown, `validate` leaves the error to `plan`.",
    opentofu=Seen("1.11.5"),
)

# import

IMPORT_ID_EXPRESSIONS = Change(
    "import-id-expressions",
    "feature",
    before="The `id` of an `import` block is a literal string.",
    after="The `id` of an `import` block may be any expression that is known when planning.",
    terraform=Seen("1.7.5"),
    opentofu=Seen("1.9.1"),
)

IMPORT_FOR_EACH = Change(
    "import-for-each",
    "feature",
    before="An `import` block imports one object, to an address whose keys are literal.",
    after="An `import` block may have `for_each`, and the keys of its `to` may be expressions.",
    terraform=Seen("1.7.5"),
    opentofu=Seen("1.9.1"),
)

IMPORT_BY_IDENTITY = Change(
    "import-by-identity",
    "feature",
    before="An `import` block must have an `id`.",
    after="An `import` block may give the object's `identity` in place of an `id`.",
    terraform=Seen("1.13.5"),
)

IMPORT_TARGET_MUST_EXIST = Change(
    "import-target-must-exist",
    "stricter",
    before="An `import` block is ignored if its address lacks the key that the resource needs, names a data"
    " source, or names an object of the state whose block is gone.",
    after="The address of an `import` block must be an instance of a declared managed resource.",
    terraform=Seen("1.7.5"),
    opentofu=Seen("1.9.1"),
)

IMPORT_TARGET_MODULE_MUST_EXIST = Change(
    "import-target-module-must-exist",
    "stricter",
    before="An `import` block is ignored if its address lies in a module that is not declared, or that has "
    "no instances.",
    after="An `import` block whose address lies in a module that is not declared, or that has no "
    "instances, is an error.",
    terraform=Seen("1.9.8"),
    opentofu=Seen("1.9.1"),
)

IMPORT_ERRORS_POINT_AT_ADDRESS = Change(
    "import-errors-point-at-address",
    "message",
    before="An error about the target of an `import` block points at the whole block, and a missing "
    "instance hides the plan's other errors.",
    after="An error about the target of an `import` block points at its `to`, and a missing instance fails"
    " only its own resource.",
    terraform=Seen("1.7.5"),
)

FINISHED_IMPORT_NEEDS_NO_INSTANCE = Change(
    "finished-import-needs-no-instance",
    "looser",
    before="The instance that an `import` block names must be declared even if it is in the state already.",
    after="An `import` block whose object is in the state may stay when its instance is deleted.",
    terraform=Seen("1.9.8"),
)

VALIDATE_CHECKS_IMPORT_ARGUMENTS = Change(
    "validate-checks-import-arguments",
    "message",
    before="The `id` and `for_each` of an `import` block are first evaluated by `plan`.",
    after="`validate` evaluates the `id` and `for_each` of an `import` block.",
    terraform=Seen("1.10.3"),
    opentofu=Seen("1.11.5"),
)

VALIDATE_CHECKS_IMPORT_TARGET = Change(
    "validate-checks-import-target",
    "message",
    before="`plan` is the first to notice that the address of an `import` block does not fit the "
    "configuration.",
    after="`validate` refuses an `import` address whose key does not suit its resource, or that a called "
    "module does not declare.",
    terraform=Seen("1.10.3"),
)

IMPORT_REFUSES_SELF_REFERENCE = Change(
    "import-refuses-self-reference",
    "stricter",
    before="The `for_each` and `id` of an `import` block may read the resource that it imports, which then "
    "has no instances yet.",
    after="An `import` block cannot refer to the resource that it imports.",
    terraform=Seen("1.9.8"),
)

IMPORT_REFUSES_EMPTY_ID = Change(
    "import-refuses-empty-id",
    "stricter",
    before="An `import` block with an empty `id` imports nothing, so the object is created.",
    after="An empty `id` in an `import` block is an error.",
    terraform=Seen("1.7.5"),
)

IMPORT_REFUSES_SENSITIVE_ID = Change(
    "import-refuses-sensitive-id",
    "stricter",
    before="The `id` of an `import` block may be sensitive or ephemeral.",
    after="A sensitive or ephemeral `id` in an `import` block is an error.",
    opentofu=Seen("1.9.1"),
)

IMPORT_REFUSES_REPEATED_INSTANCE = Change(
    "import-refuses-repeated-instance",
    "stricter",
    before="Where `for_each` or a computed key makes `import` blocks name one instance twice, one of the "
    "ids is used.",
    after="Naming one instance twice is an error, even through `for_each` or a computed key.",
    opentofu=Seen("1.9.1"),
)

IMPORT_FOR_EACH_LIKE_RESOURCE = Change(
    "import-for-each-like-resource",
    "stricter",
    before="The `for_each` of an `import` block is null or any wholly known collection, sensitive or not.",
    after="The `for_each` of an `import` block follows the rules for that of a resource, but may also be a"
    " tuple.",
    opentofu=Seen("1.9.1"),
)

IMPORT_KEY_EXPRESSIONS = Change(
    "import-key-expressions",
    "feature",
    before="A key in the address of an `import` block is a literal, or is made from `each` without "
    "functions.",
    after="A key in the address of an `import` block may be any expression that is known when planning.",
    opentofu=Seen("1.9.1"),
)

IMPORT_YIELDS_TO_MOVE = Change(
    "import-yields-to-move",
    "result",
    before="An `import` block replaces the object that a move brings to its address, which is then lost "
    "from the state.",
    after="An `import` block does nothing if a move brings an object to its address.",
    terraform=Seen("1.7.5"),
    opentofu=Seen("1.9.1"),
)

DESTROY_SKIPS_IMPORTS = Change(
    "destroy-skips-imports",
    "result",
    before="`-destroy` first imports what `import` blocks name, and then destroys it with the rest.",
    after="`-destroy` leaves alone what `import` blocks have not yet imported.",
    terraform=Seen("1.9.8"),
    opentofu=Seen("1.9.1"),
)

IMPORT_ID_ERROR_REPORTED_ONCE = Change(
    "import-id-error-reported-once",
    "message",
    before="An `id` of an `import` block that fails when planning is also reported as invalid.",
    after="An `id` of an `import` block that fails gives only its own error.",
    opentofu=Seen("1.11.5"),
)

IMPORT_TAKES_CONFIGURED_MARKS = Change(
    "import-takes-configured-marks",
    "result",
    before="An imported object is updated if an argument of its block is sensitive, even where the value is"
    " the same.",
    after="An imported object is sensitive wherever its block is, so that alone is no update.",
    opentofu=Seen("1.9.1"),
)

# removed

REMOVED_BLOCKS = Change(
    "removed-blocks",
    "feature",
    before="There is no `removed` block, so an object whose block is deleted is destroyed.",
    after="A `removed` block can take a resource or module out of the state without destroying its objects.",
    terraform=Seen("1.7.5"),
    opentofu=Seen("1.9.1"),
)

REMOVED_LIFECYCLE_BLOCK = Change(
    "removed-lifecycle-block",
    "feature",
    before="A `removed` block has no `lifecycle` block.",
    after="The `lifecycle` block of a `removed` block says whether the objects are destroyed.",
    terraform=Seen("1.7.5"),
    opentofu=Seen("1.11.5"),
)

REMOVED_PROVISIONERS = Change(
    "removed-provisioners",
    "feature",
    before="A `removed` block has no provisioners.",
    after="A `removed` block may have provisioners, which run when its objects are destroyed.",
    terraform=Seen("1.9.8"),
    opentofu=Seen("1.11.5"),
)

REMOVED_CONNECTION_BLOCK = Change(
    "removed-connection-block",
    "feature",
    before="A `removed` block has no `connection` block of its own.",
    after="A `removed` block may have a `connection` block for its provisioners.",
    terraform=Seen("1.9.8"),
)

REMOVED_FORGETS_BY_DEFAULT = Change(
    "removed-forgets-by-default",
    "result",
    before="A `removed` block destroys its objects unless it says `destroy = false`.",
    after="A `removed` block only takes its objects out of the state, unless it says `destroy = true`.",
    opentofu=Seen("1.9.1"),
)

REMOVED_EXPECTS_ONE_LIFECYCLE = Change(
    "removed-expects-one-lifecycle",
    "stricter",
    before="A `removed` block may have any number of `lifecycle` blocks, and need not say `destroy`.",
    after="A second `lifecycle` block in a `removed` block is an error, and leaving out `destroy` draws a "
    "warning.",
    opentofu=Seen("1.11.5"),
)

LAST_REMOVED_BLOCK_WINS = Change(
    "last-removed-block-wins",
    "result",
    before="An object is forgotten if the `removed` block for its resource, or that for any module around "
    "it, says so.",
    after="Of the `removed` blocks that cover an object, the last decides whether it is destroyed.",
    opentofu=Seen("1.11.5"),
)

REMOVED_BLOCK_WORDING = Change(
    "removed-block-wording",
    "message",
    before="An error about something that is removed but still declared points at the declaration.",
    after="An error about something that is removed but still declared points at the `removed` block, and "
    "comes before other errors of the plan. The other messages about such blocks are worded differently.",
    opentofu=Seen("1.9.1"),
)

OVERRIDE_REFUSES_REMOVED = Change(
    "override-refuses-removed",
    "stricter",
    before="A `removed` block in an override file is ignored.",
    after="A `removed` block in an override file is an error.",
    opentofu=Seen("1.9.1"),
)

FORGET_WITHOUT_REFRESH = Change(
    "forget-without-refresh",
    "result",
    before="An object that a `removed` block forgets is refreshed first, so one that is gone is not in the "
    "plan.",
    after="An object that a `removed` block forgets is not refreshed.",
    terraform=Seen("1.9.8"),
)

MOVED_AND_REMOVED_REFUSE_EPHEMERAL = Change(
    "moved-and-removed-refuse-ephemeral",
    "stricter",
    before="A `moved` block may name an ephemeral resource, and a `removed` block takes `ephemeral` for a "
    "resource type.",
    after="`moved` and `removed` blocks cannot name an ephemeral resource.",
    opentofu=Seen("1.11.5"),
)

FORGETTING_WARNS = Change(
    "forgetting-warns",
    "message",
    before="A plan that forgets objects gives no warning.",
    after="A plan that forgets objects warns that they will leave the state.",
    terraform=Seen("1.7.5"),
    opentofu=Seen("1.11.5"),
)

# moved

MOVE_BETWEEN_TYPES = Change(
    "move-between-types",
    "feature",
    before="Both addresses of a `moved` block must have the same resource type.",
    after="A `moved` block may lead to another resource type, if the provider can convert the object.",
    terraform=Seen("1.8.5"),
    opentofu=Seen("1.11.5"),
)

MOVE_NULL_RESOURCE_TO_TERRAFORM_DATA = Change(
    "move-null-resource-to-terraform-data",
    "feature",
    before="`terraform_data` cannot take over an object of another type.",
    after="A `moved` block can turn a `null_resource` into a `terraform_data`.",
    terraform=Seen("1.9.8"),
    opentofu=Seen("1.11.5"),
)

PROVIDER_REFUSES_MOVE_BETWEEN_TYPES = Change(
    "provider-refuses-move-between-types",
    "message",
    before="A move to another type is refused before the plan starts, unless the provider has announced "
    "that it can convert objects.",
    after="The provider is asked to convert every object that moves to another type, and its refusal is "
    "the error.",
    opentofu=Seen("1.11.5"),
)

RESOURCE_PREFIX_IN_ADDRESSES = Change(
    "resource-prefix-in-addresses",
    "feature",
    before="In the address of a `moved` or `import` block, `-target` or `-replace`, `resource` is the name "
    "of a resource type.",
    after="The address of a `moved` or `import` block, `-target` or `-replace` may start with `resource.`,"
    " as a reference may.",
    terraform=Seen("1.9.8"),
)

ADDRESSES_REFUSE_RESERVED_WORDS = Change(
    "addresses-refuse-reserved-words",
    "stricter",
    before="The address of a `moved` or `import` block, `-target` or `-replace` may have `var`, `local` or "
    "another reserved word for its resource type.",
    after="A reserved word such as `var` or `local` is no resource type in the address of a `moved` or "
    "`import` block, `-target` or `-replace`.",
    terraform=Seen("1.10.3"),
)

IMPLIED_MODULE_MOVES = Change(
    "implied-module-moves",
    "result",
    before="Adding `count` to a module call, or removing it, destroys the module's objects and creates them"
    " anew.",
    after="Adding `count` to a module call moves its objects to the first instance, and removing it moves "
    "them back.",
    opentofu=Seen("1.11.5"),
)

FORGETTING_IS_ORDERED = Change(
    "forgetting-is-ordered",
    "stricter",
    before="An object can be forgotten while one that depended on it is replaced with create_before_destroy.",
    after="Forgetting an object while one that depended on it is replaced with create_before_destroy is a "
    "cycle.",
    terraform=Seen("1.10.3"),
)
