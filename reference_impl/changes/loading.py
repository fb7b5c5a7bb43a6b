"""Changes to modules, variables, outputs, references and provider requirements."""

from reference_impl.changes.model import Change, Seen

CONST_VARIABLES = Change(
    "const-variables",
    "feature",
    before="A variable takes no `const` argument.",
    after="A variable may be `const`, so that its value is known to `init` and can be used in the "
    "source of a module.",
    terraform=Seen("1.15.5"),
)
OUTPUT_TYPES = Change(
    "output-types",
    "feature",
    before="An output takes no `type` argument.",
    after="An output may declare a `type`, to which its value is converted.",
    terraform=Seen("1.15.5"),
)
DEPRECATED_VARIABLES_AND_OUTPUTS = Change(
    "deprecated-variables-and-outputs",
    "feature",
    before="A variable or an output takes no `deprecated` argument.",
    after="A variable or an output may be `deprecated`, and a caller that uses it gets a warning.",
    terraform=Seen("1.15.5"),
    opentofu=Seen("1.11.5"),
)
IGNORE_NESTED_DEPRECATIONS = Change(
    "ignore-nested-deprecations",
    "feature",
    before="`ignore_nested_deprecations` in a module call is an ordinary argument, for a variable of "
    "that name.",
    after="`ignore_nested_deprecations` in a module call silences the deprecation warnings inside the "
    "module. No variable may have that name.",
    terraform=Seen("1.15.5"),
)
DYNAMIC_MODULE_SOURCES = Change(
    "dynamic-module-sources",
    "feature",
    before="The `source` and `version` of a module call are literals, or follow OpenTofu's own rules of "
    "early evaluation.",
    after="`init` evaluates the `source` and `version` of a module call, which may use `const` "
    "variables, locals and functions.",
    terraform=Seen("1.15.5"),
)
INIT_CHECKS_MODULE_CALLS = Change(
    "init-checks-module-calls",
    "message",
    before="`init` follows every module call that it can, and shows the warnings of each module. The "
    "arguments of calls are checked by `validate`, which stops at the first call that is wrong.",
    after="`init` checks the arguments of every module call, and looks no further below a call or a "
    "module that is wrong. A called module's loading warnings show only beside its errors.",
    terraform=Seen("1.15.5"),
)
INIT_READS_VARIABLE_FILES = Change(
    "init-reads-variable-files",
    "message",
    before="A syntax error in a `.tfvars` file is found by `plan`.",
    after="A syntax error in a `.tfvars` file that is loaded automatically is found by `init`.",
    terraform=Seen("1.15.5"),
    opentofu=Seen("1.9.1"),
)
INIT_EVALUATES_VARIABLE_VALUES = Change(
    "init-evaluates-variable-values",
    "stricter",
    before="A value for a root variable that cannot be evaluated, or that has no variable, is reported "
    "by `plan`.",
    after="A value from the environment or an automatic `.tfvars` file that cannot be evaluated, or "
    "that has no variable, is reported by `init`, even if a `-var` would replace it.",
    terraform=Seen("1.15.5"),
)
INIT_REPORTS_IN_JSON = Change(
    "init-reports-in-json",
    "message",
    before="`init` has no `-json`, so a tool takes loading errors from `validate`. There the root "
    "module's errors hide those of other modules, and any loading error hides an unmet "
    "`required_version`.",
    after="`init -json` reports the loading errors of all modules together, and an unmet "
    "`required_version` hides the other errors of its module.",
    terraform=Seen("1.9.8"),
    opentofu=Seen("1.9.1"),
)
IMPORT_IN_CHILD_MODULE_IGNORED = Change(
    "import-in-child-module-ignored",
    "looser",
    before="An `import` block outside the root module is an error.",
    after="An `import` block outside the root module is ignored.",
    terraform=Seen("1.15.5"),
)
CLOUD_BLOCK_IN_CHILD_WARNS = Change(
    "cloud-block-in-child-warns",
    "message",
    before="A `cloud` block outside the root module is ignored in silence.",
    after="A `cloud` block outside the root module is ignored with a warning, wherever the warnings of "
    "that module are shown.",
    terraform=Seen("1.13.5"),
)
OPENTOFU_NAMES_ITSELF = Change(
    "opentofu-names-itself",
    "message",
    before="Errors name Terraform, and a provider by `registry.terraform.io`.",
    after="Errors name OpenTofu, and a provider by `registry.opentofu.org`.",
    opentofu=Seen("1.9.1"),
)
ONE_ERROR_FOR_EXPERIMENTS = Change(
    "one-error-for-experiments",
    "message",
    before="An `experiments` argument that names a concluded experiment gets an error for each of its "
    "keywords.",
    after="Any `experiments` argument gets the one error that only alpha releases take it.",
    terraform=Seen("1.8.5"),
)
VALIDATION_REFERS_TO_OTHER_OBJECTS = Change(
    "validation-refers-to-other-objects",
    "feature",
    before="A `validation` of a variable may refer to that variable alone.",
    after="A `validation` may refer to other variables, locals, resources and module outputs.",
    terraform=Seen("1.9.8"),
    opentofu=Seen("1.9.1"),
)
VALIDATION_ERROR_POINTS_AT_VALUE = Change(
    "validation-error-points-at-value",
    "message",
    before="A failed `validation` of a root variable, or of a default, points at the variable's declaration.",
    after="A failed `validation` points at the place where the value was given. For the default of a "
    "called module's variable it points nowhere.",
    terraform=Seen("1.9.8"),
)
VALIDATION_NEEDS_ITS_MESSAGE = Change(
    "validation-needs-its-message",
    "message",
    before="A `validation` that fails is reported as failed even if its `error_message` cannot be evaluated.",
    after="A `validation` that fails with an `error_message` that cannot be evaluated is reported as an"
    " invalid message, and not as failed.",
    terraform=Seen("1.9.8"),
)
VALIDATION_STOPS_AT_FIRST_FAILURE = Change(
    "validation-stops-at-first-failure",
    "message",
    before="Every `validation` of a variable is checked, and each failure is reported.",
    after="The `validation` blocks of a variable are checked up to the first that fails.",
    opentofu=Seen("1.9.1"),
)
VALIDATION_SEES_SENSITIVITY = Change(
    "validation-sees-sensitivity",
    "message",
    before="In its own `validation`, a variable that is declared `sensitive` is not sensitive, so an "
    "`error_message` can show its value.",
    after="A `sensitive` variable is sensitive in its own `validation` too, so an `error_message` that "
    "holds its value is withheld.",
    terraform=Seen("1.13.5"),
    opentofu=Seen("1.9.1"),
)
APPLY_EVALUATES_UNUSED_VALUES = Change(
    "apply-evaluates-unused-values",
    "stricter",
    before="`apply` skips the locals, module variables, module outputs and provider blocks that no "
    "change, check or root output needs, so their errors go unseen.",
    after="`apply` evaluates every local, module variable, module output and provider block, and fails "
    "if one does.",
    terraform=Seen("1.10.3"),
)
APPLY_VALIDATES_UNUSED_VARIABLES = Change(
    "apply-validates-unused-variables",
    "stricter",
    before="A `validation` that the plan could not decide is checked by `apply` only if something that "
    "is applied uses the variable.",
    after="A `validation` that the plan could not decide is always checked by `apply`.",
    terraform=Seen("1.10.3"),
    opentofu=Seen("1.9.1"),
)
MODULE_IS_AN_OBJECT_IN_VALIDATION = Change(
    "module-is-an-object-in-validation",
    "stricter",
    before="To `validate`, a module call is an unknown value of which only the names of the outputs are "
    "known.",
    after="To `validate`, a module call without `count` or `for_each` is a known object of unknown "
    "outputs. So it finds more mistakes in its use, even in a block that has no instances.",
    terraform=Seen("1.15.5"),
)
MODULE_WITHOUT_OUTPUTS_HAS_INSTANCES = Change(
    "module-without-outputs-has-instances",
    "result",
    before="A call with `count` or `for_each` of a module that has no outputs is empty.",
    after="A call with `count` or `for_each` of a module that has no outputs holds an empty object for "
    "each instance.",
    terraform=Seen("1.8.5"),
)
MODULE_INSTANCES_AS_LIST_OR_MAP = Change(
    "module-instances-as-list-or-map",
    "result",
    before="The instances of a module call are a tuple or an object.",
    after="The instances of a module call are a list or a map if every output has an exact `type`, or "
    "there is no output.",
    terraform=Seen("1.15.5"),
)
MODULE_OUTPUT_LOSES_SENSITIVITY = Change(
    "module-output-loses-sensitivity",
    "result",
    before="The caller of a module sees an output that is declared `sensitive` as sensitive.",
    after="To the caller of a module, `sensitive = true` on an output has no effect. The value is "
    "sensitive only if it already was, so a secret can be shown.",
    terraform=Seen("1.8.5", "1.11.2"),
)
MISSING_PROVIDER_BLOCK_NAMED = Change(
    "missing-provider-block-named",
    "message",
    before="Where a provider has required settings and no block, only the missing settings are reported.",
    after="Where a provider has required settings and no block, a further error says that it needs one.",
    terraform=Seen("1.7.5"),
)
ACTION_BLOCKS = Change(
    "action-blocks",
    "feature",
    before="There is no `action` block, and a reference that starts with `action` names a resource of "
    "that type.",
    after="An `action` block declares an operation of a provider, and the word `action` is reserved in "
    "references.",
    terraform=Seen("1.14.9"),
)
LIST_IS_RESERVED = Change(
    "list-is-reserved",
    "stricter",
    before="A reference that starts with `list` names a resource of that type.",
    after="A reference that starts with `list` names a `list` block of a query file, with a type and a name.",
    terraform=Seen("1.13.5"),
)
VALIDATE_WITHHOLDS_SENSITIVE_MESSAGE = Change(
    "validate-withholds-sensitive-message",
    "message",
    before="Where `validate` already finds that a module's argument fails a `validation`, the "
    "`error_message` shows the value of a variable that is declared `sensitive`.",
    after="An `error_message` that holds a `sensitive` variable is withheld by `validate` too.",
    opentofu=Seen("1.9.1"),
)
TEST_FILES_ARE_LOADED = Change(
    "test-files-are-loaded",
    "stricter",
    before="Test files are ignored.",
    after="`init` and `validate` load the `.tftest.hcl` and `.tftest.json` files and the modules that "
    "they name, and fail on a mistake in them.",
    terraform=Seen("1.7.5"),
    opentofu=Seen("1.9.1"),
)
TOFUTEST_FILES = Change(
    "tofutest-files",
    "feature",
    before="A `.tofutest.hcl` or `.tofutest.json` file is ignored.",
    after="A `.tofutest.hcl` or `.tofutest.json` file is a test file, and replaces the `.tftest` file "
    "of the same name.",
    opentofu=Seen("1.9.1"),
)
PARALLEL_TESTS = Change(
    "parallel-tests",
    "feature",
    before="A test file has no `test` block, and a `run` takes no `parallel` argument.",
    after="A `test` block or a `run` may set `parallel`.",
    terraform=Seen("1.13.5"),
)
TEST_STATE_KEYS = Change(
    "test-state-keys",
    "feature",
    before="A `run` takes no `state_key` argument.",
    after="A `run` may choose its state with `state_key`.",
    terraform=Seen("1.11.2"),
)
TEST_OVERRIDE_DURING = Change(
    "test-override-during",
    "feature",
    before="Mocks and overrides take no `override_during` argument.",
    after="A mock or an override may say with `override_during` that its values are known to the plan.",
    terraform=Seen("1.11.2"),
)
TEST_VARIABLE_BLOCKS = Change(
    "test-variable-blocks",
    "feature",
    before="A test file has no `variable` blocks.",
    after="A test file may declare its own variables in `variable` blocks.",
    terraform=Seen("1.13.5"),
)
TEST_CLEANUP_IS_EXPERIMENTAL = Change(
    "test-cleanup-is-experimental",
    "message",
    before="`skip_cleanup` and a `backend` block are unknown in a test file.",
    after="`skip_cleanup` and a `backend` block in a test file are refused as features of alpha releases.",
    terraform=Seen("1.14.9"),
)
TEST_PROVIDERS_MUST_BE_DEFINED = Change(
    "test-providers-must-be-defined",
    "stricter",
    before="`validate` lets a `run` pass a provider that its test file does not define.",
    after="`validate` refuses a `run` that passes a provider that its test file does not define.",
    terraform=Seen("1.13.5"),
)
TEST_PROVIDER_HAS_NO_VERSION = Change(
    "test-provider-has-no-version",
    "stricter",
    before="A `version` in a `provider` block of a test file gets a warning.",
    after="A `version` in a `provider` block of a test file is an error.",
    terraform=Seen("1.9.8"),
)
MOCK_DATA_FILES = Change(
    "mock-data-files",
    "feature",
    before="A `mock_provider` takes no `source` argument.",
    after="A `mock_provider` may name a folder of `.tfmock.hcl` files as its `source`.",
    terraform=Seen("1.7.5"),
)
MOCK_PROVIDER_FOR_EACH = Change(
    "mock-provider-for-each",
    "feature",
    before="A `mock_provider` takes no `for_each` argument.",
    after="A `mock_provider` may have instances, with `for_each`.",
    opentofu=Seen("1.11.5"),
)
MOCK_VALUES_ARE_EXPRESSIONS = Change(
    "mock-values-are-expressions",
    "looser",
    before="The `defaults` of a mock and the `values` or `outputs` of an override must be constants.",
    after="The `defaults` of a mock and the `values` or `outputs` of an override are not evaluated "
    "until the test runs, and may call functions.",
    terraform=Seen("1.15.5"),
)
DUPLICATE_RUN_POINTS_AT_NAME = Change(
    "duplicate-run-points-at-name",
    "message",
    before="The error for a second `run` of one name points at the block.",
    after="The error for a second `run` of one name points at the name.",
    terraform=Seen("1.14.9"),
)
TEST_FILES_CHECKED_FOR_CONSISTENCY = Change(
    "test-files-checked-for-consistency",
    "stricter",
    before="A test file may repeat the name of a `run` or a provider, use one provider as two kinds, and"
    " override what is of the wrong kind or does not exist.",
    after="A test file may not repeat the name of a `run` or a provider, use one provider as two kinds,"
    " or override the wrong kind of thing. An override of nothing gets a warning.",
    terraform=Seen("1.7.5"),
)
OVERRIDES_NAME_WHOLE_BLOCKS = Change(
    "overrides-name-whole-blocks",
    "stricter",
    before="The `target` of an override in a test file may name one instance, and its values may be of "
    "any type.",
    after="The `target` of an override in a test file takes no instance key, and its values must be an "
    "object. Mistakes in mocks and overrides have other wording.",
    opentofu=Seen("1.9.1"),
)
PROVIDER_FUNCTIONS_ARE_REFERENCES = Change(
    "provider-functions-are-references",
    "stricter",
    before="A call of a provider's function uses no `provider` block, and a template may make one. A "
    "function that does not exist is an error only where it is evaluated.",
    after="A call of a provider's function refers to its `provider` block, which is checked and "
    "evaluated first and may be chosen by alias. A template cannot make one, and a function that "
    "does not exist fails the plan even inside `try`.",
    opentofu=Seen("1.9.1"),
)
TFVARS_FUNCTIONS_NEED_KNOWN_OBJECTS = Change(
    "tfvars-functions-need-known-objects",
    "stricter",
    before="`encode_expr` and `encode_tfvars` give an unknown for a value that is partly unknown, and "
    "`encode_tfvars` takes a map.",
    after="`encode_expr` and `encode_tfvars` fail for a value that is partly unknown, even in "
    "`validate`, and `encode_tfvars` takes only an object.",
    opentofu=Seen("1.11.5"),
)
ROOT_CONFIGURATION_ALIASES_VALIDATE = Change(
    "root-configuration-aliases-validate",
    "message",
    before="`validate` refuses a root module that uses one of its `configuration_aliases` with no "
    "`provider` block.",
    after="A root module that uses one of its `configuration_aliases` with no `provider` block passes "
    "`validate`, and fails the plan.",
    opentofu=Seen("1.11.5"),
)
DUPLICATE_TYPE_ATTRIBUTES_REFUSED = Change(
    "duplicate-type-attributes-refused",
    "stricter",
    before="An `object` type may name an attribute twice, and the later one holds.",
    after="An `object` type that names an attribute twice is an error.",
    terraform=Seen("1.7.5"),
    opentofu=Seen("1.9.1"),
)
IGNORED_ATTRIBUTES_WARN = Change(
    "ignored-attributes-warn",
    "message",
    before="An attribute that a variable's `object` type lacks is dropped in silence.",
    after="An attribute that a variable's `object` type lacks gets a warning, where it is written out "
    "in a default or a module's argument.",
    opentofu=Seen("1.11.5"),
)
WRONG_VALUE_POINTS_AT_DECLARATION = Change(
    "wrong-value-points-at-declaration",
    "message",
    before="A value that does not fit its variable's type is reported where it is given.",
    after="A value that does not fit its variable's type is reported at the variable's declaration.",
    opentofu=Seen("1.11.5"),
)
DEPRECATION_WARNS_AT_FIRST_USE = Change(
    "deprecation-warns-at-first-use",
    "message",
    before="A deprecated output warns at the part of an expression that uses it, and a deprecated "
    "variable when it is given a value other than null.",
    after="A deprecated output warns at the first whole expression that holds it, and a deprecated "
    "variable in the plan, whenever it is set. The wording differs, and an override file may "
    "deprecate.",
    opentofu=Seen("1.11.5"),
)
DEPRECATION_NEEDS_A_MESSAGE = Change(
    "deprecation-needs-a-message",
    "stricter",
    before="`deprecated` may be blank.",
    after="`deprecated` must not be blank.",
    opentofu=Seen("1.11.5"),
)
ROOT_OUTPUT_MAY_BE_DEPRECATED = Change(
    "root-output-may-be-deprecated",
    "looser",
    before="An output of the root module cannot be `deprecated`.",
    after="An output of the root module may be `deprecated`, to no effect.",
    opentofu=Seen("1.11.5"),
)
ONE_ERROR_FOR_A_FAILED_SETTING = Change(
    "one-error-for-a-failed-setting",
    "message",
    before="A setting such as `sensitive` or `description` that cannot be evaluated gets a second error,"
    " that its type is unsuitable.",
    after="A setting such as `sensitive` or `description` that cannot be evaluated gets only the error "
    "that says why.",
    opentofu=Seen("1.9.1"),
)
MISSING_SETTINGS_NAME_THE_PROVIDER = Change(
    "missing-settings-name-the-provider",
    "message",
    before="The missing settings of a provider that has no block are reported with no place.",
    after="The missing settings of a provider that has no block are reported in a made-up file that is "
    "named after the provider.",
    opentofu=Seen("1.9.1"),
)
APPLY_WARNS_OF_IGNORED_VARIABLES = Change(
    "apply-warns-of-ignored-variables",
    "message",
    before="Applying a saved plan ignores `TF_VAR_` variables in silence.",
    after="Applying a saved plan warns of a `TF_VAR_` variable that differs from the value in the plan.",
    terraform=Seen("1.11.2"),
)
APPLY_REFUSES_CHANGED_VARIABLES = Change(
    "apply-refuses-changed-variables",
    "stricter",
    before="Applying a saved plan uses the values in the plan, whatever the environment says.",
    after="Applying a saved plan fails if a `TF_VAR_` variable differs from the value in the plan.",
    terraform=Seen("1.10.3", "1.10.3"),
)
REPETITION_CANNOT_READ_ITS_RESOURCE = Change(
    "repetition-cannot-read-its-resource",
    "stricter",
    before="The `count` or `for_each` of a resource may refer to the resource, and sees its instances in"
    " the state.",
    after="The `count` or `for_each` of a resource cannot refer to the resource.",
    terraform=Seen("1.8.5"),
)
PROVIDER_FUNCTION_NEEDS_SETTINGS = Change(
    "provider-function-needs-settings",
    "stricter",
    before="A provider with no `provider` block offers its functions without being configured.",
    after="Calling a function of a provider with no `provider` block configures it, and so fails if it "
    "has required settings.",
    opentofu=Seen("1.9.1", "1.9.1"),
)
APPLY_COMPARES_ALL_VARIABLES = Change(
    "apply-compares-all-variables",
    "stricter",
    before="Applying a saved plan does not compare the automatic `.tfvars` files with it.",
    after="Applying a saved plan reads the environment and the automatic `.tfvars` files again, and "
    "fails if a value differs from the one in the plan, as it does after a `-var` that overrode "
    "it.",
    opentofu=Seen("1.11.5"),
)
VARIABLE_FILE_JSON_BY_CONTENT = Change(
    "variable-file-json-by-content",
    "looser",
    before="A `-var-file` is JSON only if its name ends in `.json`.",
    after="A `-var-file` whose name does not end in `.tfvars` is JSON if it starts with a brace.",
    opentofu=Seen("1.9.1"),
)
APPLY_FAILS_ON_REPLACED_VALUES = Change(
    "apply-fails-on-replaced-values",
    "stricter",
    before="Applying a saved plan does not evaluate a value that an argument replaced in the plan.",
    after="Applying a saved plan panics if a value from the environment or an automatic `.tfvars` file "
    "cannot be evaluated, even though a `-var` or `-var-file` replaced it in the plan.",
    terraform=Seen("1.10.3", "1.14.9"),
)
FOLDERS_ARE_READ_AS_TEST_FILES = Change(
    "folders-are-read-as-test-files",
    "stricter",
    before="A folder inside `tests` is ignored, whatever its name.",
    after="A folder inside `tests` that is named like a test file fails `init`, which tries to read it.",
    terraform=Seen("1.13.5"),
)
DYNAMIC_LACKS_PROVIDER_FUNCTIONS = Change(
    "dynamic-lacks-provider-functions",
    "stricter",
    before="The `for_each` of a `dynamic` block may call a provider's function.",
    after="The `for_each` of a `dynamic` block finds no provider's function, though its content does.",
    opentofu=Seen("1.9.1", "1.9.1"),
)
VALIDATE_REFUSES_UNKNOWN_MESSAGE = Change(
    "validate-refuses-unknown-message",
    "message",
    before="If a module's argument fails a `validation` whose `error_message` is unknown to `validate`, the "
    "plan reports the failure.",
    after="`validate` reports such an `error_message` as invalid, so the failure itself is never shown.",
    terraform=Seen("1.9.8", "1.9.8"),
)
