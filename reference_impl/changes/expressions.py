"""Changes to syntax, operators, types, unknown values and marks."""

from reference_impl.changes.model import Change, Seen

NAMESPACED_FUNCTIONS = Change(
    "namespaced-functions",
    "feature",
    before="`::` is two colons, so a call such as `core::upper(...)` is a syntax error.",
    after="A function's name may have a namespace, as in `core::upper` and `provider::aws::arn_parse`.",
    terraform=Seen("1.8.5"),
    opentofu=Seen("1.9.1"),
)
REFINED_UNKNOWNS = Change(
    "refined-unknowns",
    "result",
    before="Only the type of an unknown value is certain, so whatever is computed from it is unknown too.",
    after="An unknown value keeps what is certain of it: that it is not null, a prefix, or bounds. "
    "So a test such as `x != null` may be known in the plan, and an error may come in an earlier phase.",
    terraform=Seen("1.7.5"),
    opentofu=Seen("1.9.1"),
)
CONDITIONAL_TAKES_ALL_MARKS = Change(
    "conditional-takes-all-marks",
    "stricter",
    before="A conditional is sensitive only if the result that it chooses is.",
    after="A conditional is sensitive if its condition or either of its results is, so an output or a "
    "`for_each` that is made from it may be refused.",
    terraform=Seen("1.10.3"),
    opentofu=Seen("1.11.5"),
)
UNKNOWN_CONDITION_KEEPS_MARKS = Change(
    "unknown-condition-keeps-marks",
    "result",
    before="A conditional is not sensitive while its condition is unknown.",
    after="While its condition is unknown, a conditional is sensitive if the condition or either result is.",
    terraform=Seen("1.7.5"),
    opentofu=Seen("1.9.1"),
)
UNKNOWNS_KEEP_MARKS = Change(
    "unknowns-keep-marks",
    "result",
    before="An unknown result of arithmetic, an index, an attribute, a `for` or most functions is not "
    "sensitive, even if it is made from a sensitive value. The mark comes back in the apply.",
    after="An unknown result is sensitive if what it is made from is.",
    terraform=Seen("1.10.3"),
    opentofu=Seen("1.11.5"),
)
SPLAT_KEEPS_MARKS = Change(
    "splat-keeps-marks",
    "result",
    before="A splat is not sensitive if its source is a sensitive null, an empty sensitive list or set, or "
    "a sensitive unknown that is no list, set or tuple.",
    after="A splat of a sensitive value is always sensitive.",
    terraform=Seen("1.10.3"),
    opentofu=Seen("1.9.1"),
)
SHORT_CIRCUIT_OPERATORS = Change(
    "short-circuit-operators",
    "looser",
    before="`&&` and `||` need both operands: an error or a null in either fails them, and an unknown makes "
    "them unknown.",
    after="One operand can settle `&&` or `||`, and then an error, a null or an unknown in the other does "
    "not matter.",
    terraform=Seen("1.13.5"),
    opentofu=Seen("1.11.5"),
)
FOR_CHECKS_CONDITION_EARLY = Change(
    "for-checks-condition-early",
    "message",
    before="The `if` of a `for` is not looked at while the collection is unknown.",
    after="The `if` of a `for` is checked even while the collection is unknown, so its errors come in an "
    "earlier phase.",
    terraform=Seen("1.10.3"),
    opentofu=Seen("1.11.5"),
)
INDEX_CHECKS_UNKNOWN_OBJECT = Change(
    "index-checks-unknown-object",
    "stricter",
    before="Indexing an unknown object with brackets gives an unknown of any type, whatever the key.",
    after="Indexing an unknown object with a known key gives the type of that attribute, or an error if "
    "there is none.",
    terraform=Seen("1.13.5"),
)
WHOLE_NUMBERS_COMPARE_EXACTLY = Change(
    "whole-numbers-compare-exactly",
    "result",
    before="Numbers are equal when they print alike, so a large result of `pow` equals its rounded digits "
    "and not its exact value.",
    after="Whole numbers are equal when their exact values are.",
    terraform=Seen("1.8.5"),
    opentofu=Seen("1.9.1"),
)
UNKNOWN_FUNCTION_NAMESPACE = Change(
    "unknown-function-namespace",
    "message",
    before="A call of a missing function with `::` in its name is an `Unknown provider function`.",
    after="A call of a missing function in `core::` is a `Call to unknown function`, and one in a "
    "namespace that does not exist is an `Unknown function namespace`.",
    opentofu=Seen("1.9.1"),
)
UNICODE_15 = Change(
    "unicode-15",
    "result",
    before="Strings are normalised and split into characters by Unicode 13, so a combining mark that was "
    "added later is a character of its own.",
    after="Strings are normalised and split into characters by Unicode 15.",
    terraform=Seen("1.7.5"),
    opentofu=Seen("1.9.1"),
)
EMPTY_MAP_DROPS_OPTIONAL = Change(
    "empty-map-drops-optional",
    "looser",
    before="An empty map keeps the `optional` markers of the type that it is converted to, so a set that "
    "holds it may be refused for having elements of two types.",
    after="An empty map that is converted to a type with optional attributes has the same type as any other.",
    terraform=Seen("1.11.2"),
    opentofu=Seen("1.11.5"),
)
