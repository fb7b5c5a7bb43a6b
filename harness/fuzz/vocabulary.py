"""The literals that generated cases are made of, by the role that they play."""

from random import Random

NUMBERS = "0 1 2 3 -1 -2 7 10 255 0.5 1.5 -1.5 2.75 -0.25 0.1 100".split()
EDGE_NUMBERS = (
    "-0 1.0 007 1e3 25e-3 1e21 1e-7 0.30000000000000004 2147483648 4294967296 9007199254740993 "
    "9223372036854775807 9223372036854775808 -9223372036854775809 1e155 1e400 123456789.123456789 "
    '(1/3) (2/3) (1/0) (-1/0) pow(2,0.5) pow(10,25) pow(0.1,1) (length("ab")/length("abc"))'
).split()
KEYS = ("a", "b", "c", "id")
OPTIONAL_KEYS = ("c", "id")
"""Every constraint makes these optional, so that a constant can leave them out."""
WORDS = ("a", "b", "c", "1", "true", "Hello, World", " aXb-ab a\n", "two words", "aab/cd.e", "10")
EDGE_WORDS = (
    *("", " ", "false", "null", "0", "-1.50", "1e2", "0x1F", "yes", "~", "a: b", "# c", "2001-01-01", "Inf"),
    *(
        "é",
        "e\u0301",
        "ß",
        "İıǆ",
        "Σς",
        "日本語",
        "👩‍👩‍👧",
        "🇫🇷🇩🇪",
        "क्षि",
        "\u00a0x\u2003",
        "\u2028",
        "\ufeff",
    ),
    *(
        "a\r\nb\r\n",
        "\n\n",
        "\tx",
        "\x00",
        "\x7f",
        '"q"',
        "it's",
        "\\",
        "${x}",
        "%{y}",
        "<a&b>",
        "100%",
        "a+b=c?",
    ),
    "word " * 20,
)
_CLUSTERS = ("a", "B", "é", "q\u0301", "🇫🇷", "👍🏽", "\r\n")
_MARGINS = ("\n", "\n", "\r\n", " ", "\t")
QUOTED_TEXTS = ("a", "a", " ", "id-", "\\n", "é", "$${", "%")
HEREDOC_TEXTS = ("a", "\n", "\n  ", "\n    b", "\\n", "$${", "$$", "%%")

FILES = {
    "data/a.txt": "héllo\n",
    "data/empty": "",
    "data/sub/b.json": '{"k": [1, 2]}',
    "page.tftpl": "%{ for v in [a] }<${v}>%{ endfor }\n",
    "lone.tftpl": "${a}",
}

NUMBER_ROLES = {
    "index": "0 0 1 1 2 -1",
    "small": "1 2 3 4 0 -1",
    "base": "2 8 10 10 16 16 36 62",
    "bits": "0 1 2 4 8 8",
    "host": "0 1 2 5 -1 255",
}

TEXT_ROLES = {
    "key": KEYS,
    "digits": ("0", "10", "-101", "+11", "ff", "Zz", "1_0", "1" * 70),
    "cidr": (
        *("10.0.0.0/8", "10.1.2.3/16", "192.168.0.0/24", "172.16.0.0/12", "0.0.0.0/0", "010.0.0.0/20"),
        *("10.0.0.1/32", "fd00::/48", "2001:db8::1/64", "::ffff:10.0.0.0/104"),
    ),
    "time": (
        *("2024-02-29T13:04:05Z", "1999-12-31T23:59:59-08:00", "2001-01-01T00:00:00+05:30"),
        *("2020-06-07T12:00:00.5Z", "0001-01-01T00:00:00Z", "9999-12-31T23:59:59Z"),
    ),
    "duration": ("1h", "-90m", "1.5h30s", "0", "999ms", "8760h", "1µs", "+.5m"),
    "encoding": (
        "UTF-8",
        "UTF-16LE",
        "UTF-16BE",
        "utf-16",
        "ISO-8859-1",
        "windows-1252",
        "Shift_JIS",
        "US-ASCII",
    ),
    "base64": ("", "YQ==", "SGVsbG8=", "w6k=", "YQBiAA==", "YW\nJj", "/w=="),
    "namespace": ("dns", "url", "oid", "x500", "6ba7b810-9dad-11d1-80b4-00c04fd430c8"),
    "path": ("a/b/c.txt", "/a/b/", "a//b/../c", "c.txt", ".", "/", ""),
    "file": ("data/a.txt", "./data/sub/b.json", "data/empty", "data/../page.tftpl", "data", "absent"),
    "template": ("page.tftpl", "lone.tftpl", "data/a.txt"),
    "folder": ("data", "data/sub", "./data/"),
    "glob": ("*", "**", "**/*.json", "{a,b}.*", "[a-e]*", "?.txt", "sub/*"),
    "json": (
        *("1.50", '"\\u00e9\\n"', "null", "[]", ' [1, "a", null, true] ', '{"a": {"b": [1e2]}, "c": null}'),
        *('{"a": 1, "a": 2}', "-0", "12345678901234567890123", '"\\ud83d\\ude00"'),
    ),
    "yaml": (
        *("a: 1\nb: [x, y]\n", "- yes\n- 010\n- 0x1F\n- 1e3\n- ~\n", "a: &x {k: 1}\nb: *x\n", "2001-01-01"),
        *("a: |\n  one\n  two\n", "a: >-\n  one\n  two\n", "!!str 1", "'q': \"\\t\"", "---\n1.50\n...\n"),
        *("b: &b {k: 1}\nc:\n  <<: *b\n  j: 2\n", "{1: a, no: b}", "", "# only a comment\n"),
    ),
    "csv": ("a,b\n1,2\n", 'a,b\r\n"x,y","q""q"\r\n', "a\n", "a,b\n1,2\n\n3,4", 'a, b\n"1\n2", é\n'),
    "replacement": ("", "-", "$1", "${1}x", "$0$0", "$$", "$n", "é"),
}

PATTERN_PIECES = (
    *(
        "a",
        "b",
        ".",
        "[a-c]",
        "[^ ]",
        "\\w",
        "\\d",
        "\\s",
        "\\b",
        "^",
        "$",
        "\\pL",
        "[[:upper:]]",
        "(?i)",
        "(?m)",
    ),
    *("a*", ".+", "\\w+?", "b?", "a{1,2}", "|", "(a)", "(\\w+)", "(b)?", "(?:a|b)", "(?P<n>\\w)"),
)
DATE_PIECES = (
    "YYYY YY MMMM MMM MM M DD D EEEE EEE hh h HH H AA aa mm m ss s Z ZZZ ZZZZ ZZZZZ 'at' '' é".split()
)


def edge_word(rng: Random) -> str:
    """A known trap, or a text whose characters have several code points, with white space around it."""
    if rng.random() < 0.5:
        return rng.choice(EDGE_WORDS)
    before, after = (rng.choices(_MARGINS, k=rng.randrange(most)) for most in (2, 4))
    return "".join([*before, *rng.choices(_CLUSTERS, k=4), *after])


def format_verb(rng: Random, letters: str) -> str:
    flags = "".join(rng.sample("-+0 #", rng.choice((0, 0, 1, 2))))
    return (
        "%"
        + flags
        + rng.choice(("", "", "1", "6", "12"))
        + rng.choice(("", "", ".0", ".2", ".9"))
        + rng.choice(letters)
    )


def misspelt(rng: Random, text: str) -> str:
    """The text with one character dropped, doubled or inserted."""
    at = rng.randrange(len(text) + 1)
    return (
        text[:at]
        + rng.choice(("", text[at : at + 1] * 2, rng.choice("0 -.:/[,é") + text[at : at + 1]))
        + text[at + 1 :]
    )
