"""The kinds of token in native syntax. Punctuation is its own kind, as in "==" or "${"."""

Token = tuple[str, int, int]
"""A kind, with start and end offsets."""

NAME = "name"
NUMBER = "number"
NEWLINE = "newline"
"""Also a comment that ends its line."""
END = "end"

OPEN_QUOTE = "open_quote"
CLOSE_QUOTE = "close_quote"
OPEN_HEREDOC = "open_heredoc"
CLOSE_HEREDOC = "close_heredoc"
CLOSE_SEQUENCE = "close_sequence"
"""The `}` or `~}` that ends `${` or `%{`."""
QUOTED_TEXT = "quoted_text"
RAW_TEXT = "raw_text"

QUOTED_NEWLINE = "quoted_newline"
BAD_ENCODING = "bad_encoding"
STRAY = "stray"
"""A character that is no part of the language."""

OPENERS = {
    ")": ("(",),
    "]": ("[",),
    "}": ("{",),
    CLOSE_QUOTE: (OPEN_QUOTE,),
    CLOSE_HEREDOC: (OPEN_HEREDOC,),
    CLOSE_SEQUENCE: ("${", "%{"),
}
"""Each closing token, with those that it closes."""

WHITESPACE = "\t\n\v\f\r \x85\xa0\u1680\u2028\u2029\u202f\u205f\u3000" + "".join(
    map(chr, range(0x2000, 0x200B))
)
"""What strip markers and heredocs take for white space: less than `str.strip` does."""
