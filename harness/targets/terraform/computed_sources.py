"""Whether a module's computed source could lead `init` past the local sandbox's dead-end proxy."""

import re
from collections.abc import Iterator, Mapping
from itertools import pairwise

from harness.targets.terraform.module_tree import (
    CONFIGURATION_SUFFIXES,
    LOCAL_PREFIXES,
    REMOTE_SOURCE,
    literal,
)
from harness.targets.terraform.outline import Block, Token, outline_of, tokens_of

# Go sends nothing for this machine through a proxy, and the clients of S3 and GCS seek credentials directly.
_PAST_THE_PROXY = re.compile(r"\b(localhost|127|s3|gcs|amazonaws|googleapis)\b|::1\b", re.IGNORECASE)
_FROM_A_FOLDER = re.compile(r'"\$\{path\.(module|root)\}/')


def call_that_may_download(files: Mapping[str, str], env: Mapping[str, str]) -> str | None:
    """Its name. The doubt goes against the case: a name stands for all that is so named in any module."""
    if not any(map(_PAST_THE_PROXY.search, (*files.values(), *env.values()))):
        return None
    outlines = (
        outline_of(path, _FROM_A_FOLDER.sub('"./', text))
        for path, text in files.items()
        if path.endswith(CONFIGURATION_SUFFIXES)
    )
    blocks = [block for outline in outlines for block in outline.blocks]
    for call in (block for block in blocks if block.type == "module"):
        source = call.arguments.get("source")
        if source is None or literal(source) is not None or _is_local(source):
            continue
        if any(map(_builds_text, _behind(source, blocks))) or _has_remote_string(files, env):
            return ".".join(("module", *call.labels))
    return None


def _is_local(expression: list[Token]) -> bool:
    return [token.kind for token in expression] == ["string"] and expression[0].text.startswith(
        LOCAL_PREFIXES
    )


def _behind(source: list[Token], blocks: list[Block]) -> Iterator[list[Token]]:
    """The source, and the expressions of the locals and variables that it uses, at any remove."""
    pending = [source]
    seen: set[str] = set()
    for expression in pending:
        yield expression
        for name in {token.text for token in expression if token.kind == "word"} - seen:
            seen.add(name)
            for block in blocks:
                if block.type in ("locals", "module") and name in block.arguments:
                    pending.append(block.arguments[name])
                elif (block.type, block.labels) == ("variable", (name,)):
                    pending.append(block.arguments.get("default", []))


def _builds_text(expression: list[Token]) -> bool:
    """By a call or a template. With neither, an expression can only choose among whole strings."""
    has_call = any((name.kind, after.kind) == ("word", "(") for name, after in pairwise(expression))
    strings = ([token] for token in expression if token.kind == "string")
    return has_call or any(literal(each) is None and not _is_local(each) for each in strings)


def _has_remote_string(files: Mapping[str, str], env: Mapping[str, str]) -> bool:
    texts = [_FROM_A_FOLDER.sub('"./', text) for text in (*files.values(), *env.values())]
    strings = [token.text for text in texts for token in tokens_of(text) if token.kind == "string"]
    return any(REMOTE_SOURCE.match(each) and not each.startswith("/") for each in (*strings, *env.values()))
