"""The files of a folder that may go into a case, and which of them a configuration may read."""

import posixpath
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from glob import escape
from pathlib import Path

_MOST_ENTRIES = 50_000
_NEVER = re.compile(
    r"\.(git.*|hg.*|svn|bzr|jj|terraform|terragrunt-cache|terraformrc)|CVS|terraform\.rc"
    r"|\.terraform\.lock\.hcl|.*\.tfstate(\..*)?|(.*\.)?tfplan|.*\.(tf|tofu)(test|mock)\.(hcl|json)"
)
_READER = re.compile(
    r"""(?: \b(?P<function>(?:template)?file(?:base64|md5|sha\d+|exists|set)*) \s*\(
        | \b(?:data\W+local_(?:sensitive_)?file\b[^}]*?\bfilename)"?\s*[=:] )
    \s* (?: \\?"(?P<quoted>(?:\$\{[^{}]*\}|[^"\\\n])*)\\?" | (?P<bare>path\.\w+) )?
    (?: \s*,\s*"(?P<pattern>[^"\n]*)" )?""",
    re.VERBOSE,
)
_VARIES = re.compile(r"[$%]?\{.*\}|\[.*\]|[*?]+/?")


class Refusal(Exception):
    """The folder cannot become a case. The message says why."""


@dataclass(slots=True)
class Listing:
    files: dict[str, Path] = field(default_factory=dict)
    """By path from the folder."""
    outside: list[str] = field(default_factory=list)
    """Symbolic links that lead out of the folder. They are not followed."""
    entries: int = 0


def listing_of(folder: Path) -> Listing:
    """Everything but state, Terraform's own files and version control. Raises Refusal."""
    listing = Listing()
    _list(listing, "", (folder.resolve(),))
    return listing


def _list(listing: Listing, prefix: str, parents: tuple[Path, ...]) -> None:
    root = parents[0]
    for entry in sorted(parents[-1].iterdir()):
        listing.entries += 1
        if listing.entries > _MOST_ENTRIES:
            raise Refusal(f"the folder is over the limit of {_MOST_ENTRIES:,} files and folders.")
        if _NEVER.fullmatch(entry.name) or not entry.exists():
            continue
        real = entry.resolve()
        if not real.is_relative_to(root):
            listing.outside.append(prefix + entry.name)
        elif any(map(_NEVER.fullmatch, real.relative_to(root).parts)):
            continue
        elif real.is_file():
            listing.files[prefix + entry.name] = real
        elif real.is_dir() and real not in parents:
            _list(listing, f"{prefix}{entry.name}/", (*parents, real))


def path_patterns(text: str, module: str) -> Iterator[str]:
    """A glob for each path that a module's text reads, with `*` for whatever is computed."""
    for found in _READER.finditer(text):
        path = f"${{{found['bare']}}}" if found["bare"] else found["quoted"] or "*"
        if found["function"] == "fileset":
            path += f"/{found['pattern'] or '*'}"
        path = re.sub(r"\$\{\s*path\.(\w+)\s*\}", lambda name: module if name[1] == "module" else ".", path)
        yield posixpath.normpath("*".join(map(escape, _VARIES.split(path))))


def may_be_read(path: str, patterns: set[str], text: str) -> bool:
    """A hidden file, such as `.env`, or a file of variables has to be named: a wildcard is not enough."""
    name = posixpath.basename(path)
    is_private = path.startswith(".") or "/." in path or name.endswith((".tfvars", ".tfvars.json"))
    matches = any(fnmatchcase(path, pattern) for pattern in patterns)
    if matches and not is_private:
        return True
    return (matches or bool(re.search(r"\blocal_(sensitive_)?file\b", text))) and f'{name}"' in text
