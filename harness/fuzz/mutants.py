"""The corpus's configurations, each changed a little, so that its feature meets another."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random

from harness.casefile.discovery import case_files, packaged_corpus
from harness.casefile.loader import load_cases
from harness.casefile.model import Case
from harness.compare.sources import may_vary
from harness.fuzz.expressions import TRUE_AT_APPLY
from harness.fuzz.outlines import outline
from harness.fuzz.projects import Project, Stage
from harness.fuzz.terms import Body, Term, call, expression, plain
from harness.program import Invocation

_FOLDERS = (
    "arguments blocks checks crossings ephemeral lifecycle modules outputs providers "
    "references resources variables"
).split()
_LONGEST = 4000
_REACHES_OUT = re.compile(
    r"""provisioner|connection|backend|\bcloud\b|remote_state|state_store|\blocal_(sensitive_)?file|\.terraform/
        |"(/|~)|\\u""",
    re.VERBOSE,
)
_SOURCE = re.compile(r'\bsource"?\s*[=:]\s*("[^"]*"|\S*)')
_LOCAL_OR_PROVIDER = re.compile(r'"(\.\.?/[\w./-]*|[\w-]+/[\w-]+)"')
_RULES = ("create_before_destroy = true", "ignore_changes = all")
_Change = tuple[Term, Term]


def stays_offline(text: str) -> bool:
    """It errs on the safe side: a mere word is enough to refuse, and so is an escape that could spell one."""
    return not _REACHES_OUT.search(text) and all(map(_LOCAL_OR_PROVIDER.fullmatch, _SOURCE.findall(text)))


def mutant(rng: Random) -> Project:
    while not (seeds := _seeds(rng.choice(_files()))):
        pass
    program = rng.choice(seeds).program
    read = cache(lambda path, text: outline(text) if path.endswith(".tf") else plain(text))
    stages = [
        Stage({path: read(path, text) for path, text in files.items()}, program.invocation(index))
        for index, files in enumerate(program.steps)
    ]
    start = rng.randrange(len(stages))
    if len(stages) < 3 and rng.random() < 0.4:
        last = stages[-1].invocation
        given = tuple(each for each in last.args if each.startswith("-var"))
        mode = rng.choice(((), (), ("-destroy",), ("-refresh-only",)))
        stages.append(Stage(stages[-1].files, Invocation(args=given + mode, env=last.env)))
        start = rng.choice((start, len(stages) - 1))
    for _ in range(rng.choice((1, 1, 2))):
        stages[start:] = _mutated(rng, stages[start:])
    return Project(tuple(stages), dict(program.providers), program.root)


@cache
def _files() -> list[Path]:
    return [file for folder in _FOLDERS for file in case_files(packaged_corpus() / folder)]


@cache
def _seeds(file: Path) -> list[Case]:
    return [case for case in load_cases(file) if _is_seed(case)]


def _is_seed(case: Case) -> bool:
    program = case.program
    if program.expr is not None or not all(each and each.status == "ok" for each in case.expectations):
        return False
    text = "\n".join(f"{path}\n{text}" for files in program.steps for path, text in files.items())
    has_small_schemas = all(listing.file_digest for listing in case.listings)
    return (
        len(text) < _LONGEST
        and text.isascii()
        and has_small_schemas
        and stays_offline(text)
        and not may_vary(program)
    )


def _mutated(rng: Random, stages: list[Stage]) -> list[Stage]:
    """One change to the first of these steps, which lasts for as long as what it changed."""
    terms = [each for term in stages[0].files.values() for each in term.walk()]
    ways = (*[_disguised] * 4, _dropped, _ruled, _dynamic)
    options = [changes for way in ways if (changes := list(way(rng, terms)))]
    if not options:
        return stages
    old, new = rng.choice(rng.choice(options))
    return [
        replace(stage, files={path: term.replacing(old, new) for path, term in stage.files.items()})
        for stage in stages
    ]


def _disguised(rng: Random, terms: list[Term]) -> Iterator[_Change]:
    for term in terms:
        if term.stand_ins:
            disguises = (
                call("sensitive", term),
                expression("[", term, f"][{TRUE_AT_APPLY} ? 0 : 1]", label="unknown"),
                expression(f"({TRUE_AT_APPLY} ? (", term, ") : null)", label="unknown"),
                expression("(true ? null : (", term, "))", label="null"),
                call("try", term, "null"),
                call("ephemeralasnull", term),
                call("jsondecode", call("jsonencode", term)),
            )
            yield term, rng.choice(disguises)


def _dropped(rng: Random, terms: list[Term]) -> Iterator[_Change]:
    for term in terms:
        if isinstance(term, Body) and len(term.parts) > 1:
            index = rng.randrange(len(term.parts))
            yield term, replace(term, parts=term.parts[:index] + term.parts[index + 1 :])


def _blocks(terms: list[Term], header: str) -> Iterator[tuple[Term, re.Match[str], Body]]:
    for term in terms:
        match term.parts:
            case (str(head), Body() as body, str()) if found := re.fullmatch(header, head):
                yield term, found, body


def _ruled(rng: Random, terms: list[Term]) -> Iterator[_Change]:
    for _, _, body in _blocks(terms, r"resource .*\n"):
        if "lifecycle" not in body.text:
            rule = rng.choice(_RULES)
            added = plain(f"  lifecycle {{ {rule} }}\n", label=rule.split()[0])
            yield body, replace(body, parts=(*body.parts, added))


def _dynamic(rng: Random, terms: list[Term]) -> Iterator[_Change]:
    for term, header, body in _blocks(
        terms, r"( +)(?!lifecycle|content|validation|assert|p\w+condition)(\w+) \{\n?"
    ):
        indent, name = header.groups()
        once = expression(rng.choice(("[1]", "{ a = 1 }", f"{TRUE_AT_APPLY} ? [1] : []", "sensitive([1])")))
        opening = f'{indent}dynamic "{name}" {{\n{indent}  for_each = '
        content = f"\n{indent}  content {{\n", body, f"\n{indent}  }}\n{indent}}}\n"
        yield term, plain(opening, once, *content, label="dynamic")
