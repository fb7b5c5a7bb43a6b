"""What Terraform counts as one character: the extended grapheme clusters of Unicode 15.0."""

from collections.abc import Callable
from functools import cache

# Spelled out, because `\X` follows later versions of Unicode, which join Indic conjuncts.
_CLUSTER = r"""
    \r\n
  | [\p{GCB=Control}\r\n]
  | \p{GCB=Prepend}*
    (?: \p{GCB=L}* (?: \p{GCB=V}+ | \p{GCB=LV} \p{GCB=V}* | \p{GCB=LVT} ) \p{GCB=T}*
      | \p{GCB=L}+
      | \p{GCB=T}+
      | \p{GCB=Regional_Indicator}{2}
      | \p{Extended_Pictographic} (?: \p{GCB=Extend}* \p{GCB=ZWJ} \p{Extended_Pictographic} )*
      | [^\p{GCB=Control}\r\n]
    )
    [\p{GCB=Extend}\p{GCB=ZWJ}\p{GCB=SpacingMark}]*
"""


def clusters(text: str) -> list[str]:
    if text.isascii() and "\r\n" not in text:
        return list(text)
    return _splitter()(text)


@cache
def _splitter() -> Callable[[str], list[str]]:
    import regex

    return regex.compile(_CLUSTER, regex.VERBOSE).findall
