"""`required_providers`, and the names and source addresses of providers."""

import re

from reference_impl.config.model import Module, ProviderRequirement
from reference_impl.config.reader import Reader
from reference_impl.config.versions import parse_constraint, read_constraint
from reference_impl.diagnostics import Range
from reference_impl.expressions.evaluator import evaluate
from reference_impl.expressions.scope import CONSTANT
from reference_impl.syntax import static
from reference_impl.syntax.body import Argument, Block
from reference_impl.syntax.nodes import Attribute, Expression, Variable
from reference_impl.unicode.characters import recased, word_class
from reference_impl.values.types import BOOL, NUMBER, STRING

DEFAULT_HOST = "registry.terraform.io"
OPENTOFU_HOST = "registry.opentofu.org"
BUILT_IN = "terraform.io/builtin/terraform"

_LEGACY_NAMESPACE = "-"


def _is_name(text: str) -> bool:
    word = word_class(text)
    return re.fullmatch(f"{word}++(?:-{word}++)*+", text) is not None


def _is_host(text: str) -> bool:
    word = word_class(text)
    return re.fullmatch(f"{word}(?:{word}|[-.])*+(?::[0-9]++)?", text) is not None


def implied_source(name: str) -> str:
    return BUILT_IN if name == "terraform" else f"{DEFAULT_HOST}/hashicorp/{recased(name, 'lower')}"


def listed_name(source: str) -> str | None:
    """A source address as `providers` lists it: with no host, if that is either product's registry."""
    host, _, name = source.partition("/")
    return name if host in (DEFAULT_HOST, OPENTOFU_HOST) else None


def source_of(module: Module, name: str) -> str:
    """The provider that a module means by a local name."""
    required = module.required_providers.get(name)
    return required.source if required else implied_source(name)


def check_local_name(reader: Reader, name: str, at: Range) -> bool:
    if _is_name(name) and name == recased(name, "lower"):
        return True
    detail = f'"{name}" must be lower-case letters and digits, with single dashes between them.'
    reader.error("Invalid provider local name", detail, at)
    return False


def read_requirements(reader: Reader, block: Block) -> dict[str, ProviderRequirement]:
    arguments, diagnostics = block.body.just_attributes()
    if not reader.passes(diagnostics):
        return {}
    return {name: _read_requirement(reader, argument) for name, argument in arguments.items()}


def _read_requirement(reader: Reader, argument: Argument) -> ProviderRequirement:
    name, at = argument.name, argument.expression.range
    required = ProviderRequirement(name, at, implied_source(name))
    value, diagnostics = evaluate(argument.expression, CONSTANT)
    if not diagnostics and value.type in (STRING, NUMBER, BOOL):
        required.versions = read_constraint(reader, argument)
        if not _is_name(name):
            reader.error("Invalid provider name", f'No provider can be called "{name}".', at)
    elif check_local_name(reader, name, at):
        entries = static.as_map(argument.expression)
        if entries is None:
            reader.error("Invalid required_providers object", f'"{name}" must be a string or an object.', at)
        for key, entry in entries or ():
            if not _read_entry(reader, argument, required, key, entry):
                break
    return required


def _read_entry(
    reader: Reader, argument: Argument, required: ProviderRequirement, key: Expression, entry: Expression
) -> bool:
    """False where the rest of the object is not to be read."""
    name = _key_name(reader, key)
    if name == "configuration_aliases":
        required.aliases = _read_aliases(reader, required.name, entry)
    elif name == "source":
        if (text := _text(reader, entry, "Invalid source")) is not None:
            required.source = _parse_source(reader, text, entry.range) or required.source
    elif name == "version":
        if (text := _text(reader, entry, "Invalid version constraint")) is not None:
            required.versions = parse_constraint(reader, text, argument.range, entry.range)
    elif name is not None:
        detail = f'"{name}" is not one of source, version and configuration_aliases.'
        reader.error("Invalid required_providers object", detail, key.range)
        return False
    return True


def _key_name(reader: Reader, key: Expression) -> str | None:
    if isinstance(key, Variable):
        return key.name
    return None if reader.constant(key) is None else _text(reader, key, "Invalid Attribute")


def _text(reader: Reader, expression: Expression, summary: str) -> str | None:
    value, diagnostics = evaluate(expression, CONSTANT)
    if diagnostics or value.type != STRING or value.is_null:
        reader.error(summary, "This must be a constant string.", expression.range)
        return None
    return value.text


def _read_aliases(reader: Reader, name: str, expression: Expression) -> list[str | None]:
    aliases: list[str | None] = []
    for traversal in filter(None, map(reader.traversal, reader.items(expression))):
        steps = traversal.steps
        if traversal.root == name and len(steps) <= 1 and all(isinstance(step, Attribute) for step in steps):
            aliases.append(next((step.name for step in steps if isinstance(step, Attribute)), None))
        else:
            reader.error(
                "Invalid configuration_aliases value", f"Each must be {name}.ALIAS.", expression.range
            )
    return aliases


def _parse_source(reader: Reader, text: str, at: Range) -> str | None:
    parts = recased(text, "lower").split("/")
    if len(parts) == 1 and _is_name(text):
        return implied_source(text)
    host, namespace, name = [DEFAULT_HOST, "hashicorp"][: max(3 - len(parts), 0)] + parts[-3:]
    if len(parts) > 3 or not all(parts):
        fault = "source string"
    elif not _is_name(name):
        fault = "type"
    elif not (_is_name(namespace) or namespace == _LEGACY_NAMESPACE):
        fault = "namespace"
    elif not _is_host(host):
        fault = "source hostname"
    elif name.startswith("terraform-"):
        fault = "type"
    else:
        return f"{host}/{namespace}/{name}"
    reader.error(f"Invalid provider {fault}", f'"{text}" does not fit [HOST/]NAMESPACE/TYPE.', at)
    return None
