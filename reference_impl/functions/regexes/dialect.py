"""Go's pattern syntax, rewritten for RE2. The two differ in group names, `\\C` and all that is Unicode."""

import re

from reference_impl.functions.regexes.classes import ESCAPE, InvalidPattern, spelled_out

_TOKEN = re.compile(
    rf"""
      \\Q(?P<quoted>.*?)(?:\\E|\Z)
    | (?P<escape>{ESCAPE})
    | (?P<set>\[\^?\]?(?:\[:.*?:\]|\\.|[^\]])*+(?P<set_end>\])?)
    | \(\?P?<(?P<name>[^>]*)>?
    | \(\?(?P<flags>[imsU]*(?:-[imsU]+)?)[:)]
    | (?P<open>\((?!\?))
    | (?P<close>\))
    | (?P<letter>[A-Za-z]|[^\x00-\x7f])
    """,
    re.VERBOSE | re.DOTALL,
)
_PROPERTY = re.compile(r"\\[pP]")
_ASSERTIONS = (r"\A", r"\z", r"\b", r"\B")


def to_re2(pattern: str, *, exact_names: bool) -> tuple[str, list[str]]:
    """The pattern with no named groups, and each group's name or "". Raises InvalidPattern."""
    rewriter = _Rewriter(exact_names)
    return _TOKEN.sub(rewriter.rewrite, pattern), rewriter.names


class _Rewriter:
    def __init__(self, exact_names: bool) -> None:
        self._exact_names = exact_names
        self.names: list[str] = []
        self._ignoring_case = [False]
        """For the whole pattern, then for each group that is open."""

    def rewrite(self, token: re.Match[str]) -> str:
        written, ignore_case = token[0], self._ignoring_case[-1]
        match token.lastgroup:
            case "escape" if written == r"\C":
                raise InvalidPattern(r"there is no escape \C")
            case "set" if not token["set_end"]:
                raise InvalidPattern("missing ]")
            case "escape" | "set" | "letter" if written not in _ASSERTIONS:
                if ignore_case or _PROPERTY.search(written):
                    return spelled_out(written, ignore_case=ignore_case, exact_names=self._exact_names)
            case "quoted" if ignore_case:
                return "".join(spelled_out(each, ignore_case=True) for each in token["quoted"]) or r"\Q\E"
            case "name":
                if not re.fullmatch(r"\w+", token["name"], re.ASCII) or not written.endswith(">"):
                    raise InvalidPattern("a group's name must be ASCII letters, digits and underscores")
                self._open(token["name"])
                # The empty flag group keeps a `?` that follows from changing what the bracket means.
                return "((?)"
            case "open":
                self._open("")
            case "flags":
                return self._set_flags(token["flags"], written[-1])
            case "close" if len(self._ignoring_case) > 1:
                self._ignoring_case.pop()
        return written

    def _open(self, name: str) -> None:
        self.names.append(name)
        self._ignoring_case.append(self._ignoring_case[-1])

    def _set_flags(self, flags: str, end: str) -> str:
        """The same without `i`, which RE2 is never given."""
        if end == ":":
            self._ignoring_case.append(self._ignoring_case[-1])
        if "i" in flags:
            self._ignoring_case[-1] = "i" not in flags.partition("-")[2]
        return f"(?{flags.replace('i', '').removesuffix('-')}{end}"
