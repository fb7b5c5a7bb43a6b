"""A configuration over its steps, with its providers and arguments, and its smaller versions."""

import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from harness.fuzz.schemas import smaller_providers
from harness.fuzz.terms import Body, Term
from harness.program import Invocation, Program, Provider
from harness.providers.schema import Schema
from harness.providers.usage import Usage, trimmed

_PLAIN = Invocation()


@dataclass(frozen=True)
class Stage:
    files: Mapping[str, Term]
    invocation: Invocation = _PLAIN

    @cached_property
    def text(self) -> str:
        files = "".join(f"# {path}\n{term.text}\n" for path, term in self.files.items())
        return files + ("" if self.invocation == _PLAIN else repr(self.invocation))


@dataclass(frozen=True)
class Project:
    stages: tuple[Stage, ...]
    providers: Mapping[str, Provider] = field(default_factory=dict)
    root: str = "."

    @cached_property
    def texts(self) -> tuple[str, ...]:
        """All that tells it from another, with one thing on a line."""
        providers = (
            json.dumps([each.schema, each.values, each.replace], indent=0, default=str)
            for each in self.providers.values()
        )
        return (*(stage.text for stage in self.stages), *providers)

    def labels(self) -> frozenset[str]:
        flags = {each.partition("=")[0] for stage in self.stages for each in stage.invocation.args}
        return frozenset(flags).union(*(term.labels() for term in self._terms()))

    def program(self, name: str) -> Program:
        trees = tuple({path: term.text for path, term in stage.files.items()} for stage in self.stages)
        providers = dict(self.providers)
        if providers:
            # As the loader does, so that a finding is the very program that diverged.
            usage = Usage.of(trees)
            for source, each in self.providers.items():
                providers[source] = trimmed(Schema.of(each.schema), usage, each.values, each.replace)
        invocations = {
            at: each.invocation for at, each in enumerate(self.stages) if each.invocation != _PLAIN
        }
        return Program(name, trees, None, providers, self.root, invocations)

    def reductions(self) -> Iterator["Project"]:
        yield from self._with_less_in_every_step()
        for index, stage in enumerate(self.stages):
            before, after = self.stages[:index], self.stages[index + 1 :]
            if before or after:
                yield replace(self, stages=before + after)
            yield from (replace(self, stages=(*before, each, *after)) for each in _smaller_stages(stage))
        words = set(re.findall(r"\w+", " ".join(stage.text for stage in self.stages)))
        for source, provider in self.providers.items():
            yield replace(
                self, providers={key: each for key, each in self.providers.items() if key != source}
            )
            for smaller in smaller_providers(provider, words):
                yield replace(self, providers={**self.providers, source: smaller})

    def _terms(self) -> list[Term]:
        return [term for stage in self.stages for term in stage.files.values()]

    def _with_less_in_every_step(self) -> Iterator["Project"]:
        """What stays the same from step to step must go from all of them, or its going is a new edit."""
        for path in dict.fromkeys(path for stage in self.stages for path in stage.files):
            trees = [{key: each for key, each in stage.files.items() if key != path} for stage in self.stages]
            if all(
                any(self.root == "." or key.startswith(f"{self.root}/") for key in tree) for tree in trees
            ):
                yield self._with_trees(trees)
        if len(self.stages) > 1:
            bodies = (each for term in self._terms() for each in term.walk() if isinstance(each, Body))
            for text in dict.fromkeys(text for body in bodies for text in body.item_texts()):
                yield self._with_trees(
                    [{path: term.without(text) for path, term in each.files.items()} for each in self.stages]
                )

    def _with_trees(self, trees: list[dict[str, Term]]) -> "Project":
        stages = (Stage(tree, stage.invocation) for tree, stage in zip(trees, self.stages, strict=True))
        return replace(self, stages=tuple(stages))


def _smaller_stages(stage: Stage) -> Iterator[Stage]:
    given = stage.invocation
    for simpler in (_PLAIN, replace(given, args=()), replace(given, env={}), replace(given, apply=True)):
        if simpler != given:
            yield replace(stage, invocation=simpler)
    for path, term in stage.files.items():
        yield from (replace(stage, files={**stage.files, path: smaller}) for smaller in term.reductions())
