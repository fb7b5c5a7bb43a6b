"""Changes to the built-in functions."""

from reference_impl.changes.model import Change, Seen

ISSENSITIVE_FUNCTION = Change(
    "issensitive-function",
    "feature",
    before="There is no function `issensitive`.",
    after="`issensitive` says whether a value is sensitive.",
    terraform=Seen("1.8.5"),
    opentofu=Seen("1.9.1"),
)
TEMPLATESTRING_FUNCTION = Change(
    "templatestring-function",
    "feature",
    before="There is no function `templatestring`.",
    after="`templatestring` renders a template that is held in a string.",
    terraform=Seen("1.9.8"),
    opentofu=Seen("1.9.1"),
)
EPHEMERALASNULL_FUNCTION = Change(
    "ephemeralasnull-function",
    "feature",
    before="There is no function `ephemeralasnull`.",
    after="`ephemeralasnull` replaces each ephemeral part of a value with null.",
    terraform=Seen("1.10.3"),
    opentofu=Seen("1.11.5"),
)
CONVERT_FUNCTION = Change(
    "convert-function",
    "feature",
    before="There is no function `convert`, and a type's name in an expression is an invalid reference.",
    after="`convert` converts a value to a type that is written as a variable's is.",
    terraform=Seen("1.15.5"),
)
TRY_WAITS_FOR_ITS_RESULT = Change(
    "try-waits-for-its-result",
    "result",
    before="`try` and `can` are unknown if their expression refers to anything unknown. Otherwise they "
    "answer at once, even if the result is unknown, as that of `uuid()` is.",
    after="`try` and `can` are unknown exactly when the result of their expression is not wholly known.",
    terraform=Seen("1.7.5"),
    opentofu=Seen("1.9.1"),
)
NONSENSITIVE_TAKES_ANY_VALUE = Change(
    "nonsensitive-takes-any-value",
    "looser",
    before="`nonsensitive` refuses a known value that is not itself sensitive.",
    after="`nonsensitive` gives back a value that is not sensitive as it is.",
    terraform=Seen("1.7.5"),
    opentofu=Seen("1.9.1"),
)
ISSENSITIVE_WAITS_FOR_UNKNOWN = Change(
    "issensitive-waits-for-unknown",
    "result",
    before="`issensitive` is false for an unknown value that is not marked yet, and may turn true in the "
    "apply.",
    after="`issensitive` is unknown for an unknown value that is not marked yet.",
    terraform=Seen("1.10.3"),
    opentofu=Seen("1.11.5"),
)
MARK_FUNCTIONS_WAIT_FOR_UNKNOWN = Change(
    "mark-functions-wait-for-unknown",
    "result",
    before="`issensitive` is true for an unknown value that is already marked, and `ephemeralasnull` keeps "
    "what is certain of an unknown.",
    after="For an unknown value, `issensitive` is an unknown that is not null, and `ephemeralasnull` an "
    "unknown of which only the type is certain.",
    opentofu=Seen("1.11.5"),
)
ELEMENT_NEGATIVE_INDEX = Change(
    "element-negative-index",
    "looser",
    before="`element` refuses a negative index.",
    after="`element` counts a negative index from the end of a list.",
    terraform=Seen("1.10.3"),
    opentofu=Seen("1.11.5"),
)
ELEMENT_NEGATIVE_TUPLE_INDEX = Change(
    "element-negative-tuple-index",
    "looser",
    before='`element` fails on a tuple, such as `["a", "b"]`, for a negative index that does not wrap round '
    "to the first element.",
    after="`element` counts a negative index from the end of a tuple too.",
    terraform=Seen("1.13.5"),
    opentofu=Seen("1.11.5"),
)
FORMAT_GIVES_UP_ON_NULL = Change(
    "format-gives-up-on-null",
    "result",
    before="`format` and `formatlist` print a bare `null` under `%v`, and refuse it under any other verb.",
    after="With a bare `null` among their arguments, `format` and `formatlist` give an unknown that is "
    "never resolved and ends as null.",
    terraform=Seen("1.7.5", "1.11.2"),
    opentofu=Seen("1.9.1", "1.9.1"),
)
FORMAT_IS_ALWAYS_TYPED = Change(
    "format-is-always-typed",
    "result",
    before="While an argument's type is unknown, so is the type of the result of `format` and `formatlist`.",
    after="`format` gives a string and `formatlist` a list, neither of them null, even while an argument's "
    "type is unknown.",
    terraform=Seen("1.13.5"),
    opentofu=Seen("1.11.5"),
)
FORMAT_MINUS_BEATS_ZERO = Change(
    "format-minus-beats-zero",
    "result",
    before="With both flags, as in `%-08.2f`, `format` pads a fraction with zeros on its left.",
    after="With both flags, as in `%-08.2f`, `format` pads a fraction with spaces on its right.",
    terraform=Seen("1.7.5", "1.8.5"),
)
STRICT_TIMESTAMPS = Change(
    "strict-timestamps",
    "stricter",
    before="`formatdate` and `timeadd` accept a one-digit hour, a decimal comma, and an offset of up to "
    "24:60.",
    after="`formatdate` and `timeadd` accept only RFC 3339.",
    terraform=Seen("1.7.5"),
    opentofu=Seen("1.9.1"),
)
TIMECMP_TAKES_ANY_OFFSET = Change(
    "timecmp-takes-any-offset",
    "looser",
    before="`timecmp` refuses an offset of more than 24 hours or 60 minutes.",
    after="`timecmp` accepts any two digits as the hours or minutes of an offset.",
    terraform=Seen("1.7.5", "1.8.5"),
)
PLANTIMESTAMP_UNKNOWN_IN_VALIDATION = Change(
    "plantimestamp-unknown-in-validation",
    "looser",
    before="While validating, `plantimestamp` is the first moment of the year 1.",
    after="While validating, `plantimestamp` is unknown.",
    terraform=Seen("1.10.3"),
    opentofu=Seen("1.9.1"),
)
BCRYPT_REFUSES_LONG_STRINGS = Change(
    "bcrypt-refuses-long-strings",
    "stricter",
    before="`bcrypt` hashes only the first 72 bytes of a longer string.",
    after="`bcrypt` refuses a string of more than 72 bytes.",
    terraform=Seen("1.7.5"),
    opentofu=Seen("1.9.1"),
)
RSADECRYPT_REFUSES_SMALL_KEYS = Change(
    "rsadecrypt-refuses-small-keys",
    "stricter",
    before="`rsadecrypt` takes a key of any size.",
    after="`rsadecrypt` refuses a key of fewer than 1,024 bits.",
    terraform=Seen("1.13.5"),
    opentofu=Seen("1.11.5"),
)
JSONDECODE_CHECKS_REPEATED_KEYS = Change(
    "jsondecode-checks-repeated-keys",
    "stricter",
    before="`jsondecode` takes the last value of a repeated key, if the earlier ones can be read as its "
    "type.",
    after="`jsondecode` refuses a repeated key whose values differ in type.",
    terraform=Seen("1.13.5"),
    opentofu=Seen("1.11.5"),
)
YAMLDECODE_PLAIN_INTEGERS = Change(
    "yamldecode-plain-integers",
    "result",
    before="`yamldecode` reads `1_000`, `-0x1F` and `-0o17` as numbers.",
    after="`yamldecode` reads an integer with underscores, or with a sign before `0x` or `0o`, as a string.",
    terraform=Seen("1.10.3"),
    opentofu=Seen("1.9.1"),
)
REGEX_UNICODE_CLASS_NAMES = Change(
    "regex-unicode-class-names",
    "result",
    before="In a regular expression, `\\p{...}` takes only the short name of a category or the exact name of "
    "a script. `\\pC` leaves out unassigned characters.",
    after="`\\p{...}` also takes long names such as `Letter`, in any case, but no script with a name such "
    "as `Old_Italic`. `\\pC` includes unassigned characters.",
    terraform=Seen("1.13.5"),
    opentofu=Seen("1.11.5"),
)
TRANSPOSE_BLAMES_ITS_ARGUMENT = Change(
    "transpose-blames-its-argument",
    "message",
    before="A null in the map that `transpose` is given is an `Error in function call`.",
    after="A null in the map that `transpose` is given is an `Invalid function argument`.",
    opentofu=Seen("1.11.5"),
)
TEMPLATEFILE_SENSITIVE_PATH = Change(
    "templatefile-sensitive-path",
    "looser",
    before="`templatefile` fails if its path is sensitive.",
    after="`templatefile` takes a sensitive path, and its result is then sensitive.",
    terraform=Seen("1.9.8"),
    opentofu=Seen("1.9.1"),
)
TEMPLATE_REFUSES_NULL_RESULT = Change(
    "template-refuses-null-result",
    "stricter",
    before="`templatefile` gives null for a template that is one interpolation of a null.",
    after="`templatefile` fails if the template's result is null.",
    terraform=Seen("1.11.2"),
)
TEMPLATES_NEST = Change(
    "templates-nest",
    "looser",
    before="A template cannot call `templatefile` or `templatestring`, and one in a string cannot read "
    "files.",
    after="A template may call any function, and `templatefile` may nest 1,024 deep.",
    opentofu=Seen("1.9.1"),
)
TEMPLATESTRING_TAKES_ANY_EXPRESSION = Change(
    "templatestring-takes-any-expression",
    "result",
    before="`templatestring` needs a reference as its template, always gives a string, and is sensitive if "
    "any of its variables is.",
    after="`templatestring` takes any expression, keeps the type of a lone interpolation, and is sensitive "
    "only through the variables that it uses. It fails if the whole map of variables is sensitive.",
    opentofu=Seen("1.9.1"),
)
FILESET_EXTENDED_PATTERNS = Change(
    "fileset-extended-patterns",
    "result",
    before="In a pattern of `fileset`, braces do not nest or hold a `/`, only `^` negates a class, and a "
    "fault counts only once a name is matched as far as it.",
    after="In a pattern of `fileset`, braces nest and may hold `/` and `**`, `!` negates a class too, and "
    "any fault is an error.",
    opentofu=Seen("1.9.1"),
)
MORE_FUNCTIONS_MARK_UNKNOWNS = Change(
    "more-functions-mark-unknowns",
    "result",
    before="An unknown result of `lookup`, `base64decode`, a conversion such as `tostring`, or a function "
    "that reads a file or a template, is not sensitive, even if it is made from a sensitive value.",
    after="An unknown result of these functions is sensitive if what it is made from is.",
    terraform=Seen("1.10.3"),
)
