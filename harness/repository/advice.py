"""What to tell a user about an error that may not be their configuration's fault."""

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from harness.casefile.rendering import entry_lines
from harness.observation import Diagnostic, Json
from harness.repository.blocks import Block
from harness.repository.flows import Flows, Origin, Scope, scope_within, scoped_expressions
from harness.repository.inference import sample_of
from harness.repository.modules import Module, ModuleTree
from harness.repository.providers import Providers
from harness.repository.requirements import BUILT_IN, REMOTE_STATE, provider_of, source_of, type_name
from reference_impl.diagnostics import Range
from reference_impl.syntax import nodes

_INVENTED = re.compile(r"(?P<path>[\w.-]+)-[0-9a-f]{8}\b")
_ABOUT_A_SCHEMA = re.compile(
    r"Unsupported (argument|block type|attribute)|Missing required argument"
    r"|Invalid (resource type|data source)|Extraneous JSON object property"
    r"|Incorrect attribute value type|(Insufficient|Too many) \w+ blocks|Value for unconfigurable attribute"
)
_ABOUT_UNKNOWNS = re.compile(r"until apply|only after apply|not known|unknown", re.IGNORECASE)
_NO_FILE = re.compile(r'no file (?:exists )?at "?(?P<path>[^"\n;]+)|open (?P<opened>[^\n:]+): no such file')
_MOST_NAMED = 5
_PLACEHOLDER = "YOUR VALUE"


@dataclass(frozen=True, slots=True)
class Advice:
    text: str
    """It may have several lines."""
    is_our_limit: bool
    """Real Terraform may have no such error, so the run cannot tell whether the configuration is sound."""


class _Attribute(NamedTuple):
    source: str
    type_name: str
    path: str
    type: Any


def missing_variables_text(names: list[str]) -> str:
    subject = f"variable {names[0]} has" if len(names) == 1 else f"variables {', '.join(names)} have"
    return f"The {subject} no value. Give one with --var {names[0]}=VALUE, --var-file or TF_VAR_{names[0]}."


class Adviser:
    def __init__(self, tree: ModuleTree, providers: Providers, missing_variables: list[str]) -> None:
        self._tree, self._providers, self._missing = tree, providers, missing_variables

    def advice(self, error: Diagnostic) -> Advice | None:
        if error.severity != "error":
            return None
        if error.summary == "No value for required variable":
            named = [name for name in self._missing if f'"{name}"' in error.detail] or self._missing
            return Advice(missing_variables_text(named), False) if named else None
        text = (
            self._file_out_of_reach(error)
            or self._doubtful_schema(error)
            or self._invented_values(error)
            or self._missing_default(error)
        )
        return Advice(text, True) if text else None

    def _file_out_of_reach(self, error: Diagnostic) -> str | None:
        found = _NO_FILE.search(error.detail)
        path = found and re.sub(r"^/home/terraform/", "~/", found["path"] or found["opened"])
        if not path or not os.path.isfile(self._tree.on_disk(os.path.expanduser(path))):
            return None
        if path.startswith(("/", "~")):
            return (
                f"`{path}` exists, but a plan here sees no absolute path and no home folder. "
                "Give the path of a copy, from the root module's folder."
            )
        return (
            f"`{path}` exists, but it was not foreseen that this path would be read. "
            "Write the whole path as one string, in the configuration or in a variable."
        )

    def _doubtful_schema(self, error: Diagnostic) -> str | None:
        if not _ABOUT_A_SCHEMA.fullmatch(error.summary) and error.phase != "validate":
            return None
        sources = []
        for module, block in self._blocks_at(error):
            if error.summary != "Unsupported attribute" and _ABOUT_A_SCHEMA.fullmatch(error.summary):
                if block.type == "provider":
                    sources += [source_of(module, name) for name in block.labels]
                sources += [provider_of(module, block)] if block in module.resources else []
            for expression, scope in _expressions_at(error, module, block):
                origins = Flows(through_all=False).origins(expression, scope)
                sources += [provider_of(each.module, each.resource) for each in origins]
        for source in sources:
            found = self._providers.found.get(source or "")
            if (
                found
                and found.doubt
                and (found.origin == "inferred" or _ABOUT_A_SCHEMA.fullmatch(error.summary))
            ):
                return (
                    f"This may be no fault of the configuration. For {source}, {found.doubt}. "
                    "Run `terraform init`, or give the right schema with --providers."
                )
        return None

    def _invented_values(self, error: Diagnostic) -> str | None:
        is_about_unknowns = error.summary.startswith(("Invalid count", "Invalid for_each"))
        if error.phase == "validate" or (is_about_unknowns and _ABOUT_UNKNOWNS.search(error.detail)):
            return None
        quoted = list(self._quoted_attributes(error.detail))
        attributes = quoted or list(self._attributes_behind(error))
        unique = list({each[:3]: each for each in attributes}.values())[:_MOST_NAMED]
        if not unique:
            return None
        names = ", ".join(f"{each.type_name}.{each.path}" for each in unique)
        lines = [
            f"This {'comes' if quoted else 'may come'} from an invented value: {names}.",
            "Write the real one into these lines, and put them in the file of --providers:",
        ]
        for source in dict.fromkeys(each.source for each in unique):
            lines += [
                f"  {line}"
                for line in self._entry_lines(source, [each for each in unique if each.source == source])
            ]
        return "\n".join(lines)

    def _quoted_attributes(self, detail: str) -> Iterator[_Attribute]:
        for found in _INVENTED.finditer(detail):
            names = found["path"].split(".")
            length = 2 if names[0] in ("data", "ephemeral") else 1
            for source in self._providers.played:
                yield from self._invented(source, ".".join(names[:length]), names[length:])

    def _attributes_behind(self, error: Diagnostic) -> Iterator[_Attribute]:
        for module, resource, path in self._origins_behind(error):
            # A plan does not know what a resource computes, so nothing of it is invented yet.
            if resource.type != "resource" or error.phase == "apply":
                yield from self._invented(
                    provider_of(module, resource) or "", type_name(resource), list(path)
                )

    def _origins_behind(self, error: Diagnostic) -> Iterator[Origin]:
        """What the failing expression is computed from, and no argument sets. A path has only names."""
        flows = Flows(through_all=True)
        pending = [
            found
            for module, block in self._blocks_at(error)
            for found in _expressions_at(error, module, block)
        ]
        for expression, scope in pending:
            for module, resource, path in flows.origins(expression, scope):
                names = tuple(step for step in path if not step.startswith("["))
                if names and (given := resource.expression(names[0])):
                    pending.append((given, scope_within(resource, Scope(module))))
                elif names:
                    yield Origin(module, resource, names)

    def _missing_default(self, error: Diagnostic) -> str | None:
        """A schema says neither which arguments have a default, nor which blocks a provider adds."""
        is_null, is_empty = (
            re.search(r"\b[Nn]ull\b", f"{error.summary} {error.detail}"),
            error.summary == "Invalid index",
        )
        for module, resource, (name, *_) in self._origins_behind(error) if error.phase != "validate" else ():
            found = self._providers.found.get(provider_of(module, resource) or "")
            block = (found and found.schema.block(type_name(resource))) or {}
            attribute = block.get("attributes", {}).get(name, {})
            lacks_block = is_empty and name in block.get("block_types", {}) and not resource.children(name)
            if lacks_block or (is_null and attribute.get("optional") and not attribute.get("computed")):
                return (
                    f"This may come from a missing default: {'.'.join(resource.labels)} does not set "
                    f"`{name}`, which the real provider may fill in. Set it there to go on."
                )
        return None

    def _invented(self, source: str, name: str, steps: list[str]) -> Iterator[_Attribute]:
        """The attribute that the steps lead into, if it is computed and the user has not supplied it."""
        found = self._providers.found.get(source)
        block = (found and found.schema.block(name)) or {}
        for count, step in enumerate(steps, 1):
            if attribute := block.get("attributes", {}).get(step):
                path = ".".join(steps[:count])
                is_supplied = source in self._providers.given and path in self._providers.played[
                    source
                ].values.get(name, {})
                if attribute.get("computed") and "type" in attribute and not is_supplied:
                    yield _Attribute(source, name, path, attribute["type"])
                block = attribute.get("nested_type", {})
            else:
                block = block.get("block_types", {}).get(step, {}).get("block", {})

    def _entry_lines(self, source: str, attributes: list[_Attribute]) -> list[str]:
        """A new entry replaces all that is found, and so repeats it. The user's own only gains lines."""
        found, is_new = self._providers.found[source], source not in self._providers.given
        is_published = found.origin in ("shipped", "cached") and not found.added
        entry: dict[str, Any] = {"schema": found.version} if is_new and is_published else {}
        values: dict[str, dict[str, Json]] = {each.type_name: {} for each in attributes}
        for name, by_path in self._providers.played[source].values.items() if is_new else ():
            values.setdefault(name, {}).update(by_path)
        for each in attributes:
            values[each.type_name].setdefault(each.path, sample_of(each.type, _PLACEHOLDER))
        entry["values"] = values
        return entry_lines(BUILT_IN if source == REMOTE_STATE else source, entry, 0)

    def _blocks_at(self, error: Diagnostic) -> Iterator[tuple[Module, Block]]:
        path = error.file and self._tree.from_root(error.file)
        for module in self._tree.modules.values():
            if path in module.files:
                yield from (
                    (module, block) for block in module.files[path].blocks if _holds(block.range, error)
                )


def _holds(at: Range, error: Diagnostic) -> bool:
    return at.position <= (error.line or 0, error.column or 0) < at.source.position(at.end)


def _expressions_at(error: Diagnostic, module: Module, block: Block) -> list[tuple[nodes.Expression, Scope]]:
    """The widest expression that begins where the error is, or else the narrowest that holds that place."""
    holding = [found for found in scoped_expressions(block, Scope(module)) if _holds(found[0].range, error)]
    beginning = [found for found in holding if found[0].range.position == (error.line, error.column)]
    if found := beginning[:1] or [each for each in holding if not isinstance(each[0], nodes.Text)][-1:]:
        return found
    if block.type == "variable" and block.labels:
        steps: list[nodes.Step] = [nodes.Attribute(block.range, block.labels[0])]
        return [(nodes.Traversal(block.range, nodes.Variable(block.range, "var"), steps), Scope(module))]
    return []
