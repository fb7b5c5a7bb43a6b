"""A block's body read against its provider's schema, and the objects that are built from it."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from reference_impl.config.model import Resource
from reference_impl.diagnostics import Diagnostic, error
from reference_impl.runtime.providers import DATA_SOURCES, RESOURCE_TYPES
from reference_impl.runtime.providers.schema import Attribute, Attributes, BlockType, Problem
from reference_impl.runtime.site import Place
from reference_impl.runtime.stored import unrefined
from reference_impl.syntax.body import Body, Content, Schema
from reference_impl.syntax.nodes import Expression
from reference_impl.values.conversion import ConversionError, convert
from reference_impl.values.value import EPHEMERAL, SENSITIVE, Value, null, object_of, unknown

_SENSITIVE = frozenset({SENSITIVE})


def schema_of(resource: Resource) -> BlockType | None:
    found = (DATA_SOURCES if resource.mode == "data" else RESOURCE_TYPES).get(resource.address.type)
    return found if found and found.provider == resource.provider else None


def read_body(body: Body, attributes: Mapping[str, Attribute]) -> tuple[Content, list[Diagnostic]]:
    """No schema on offer has nested blocks, so whatever a `dynamic` block would generate is refused."""
    required = [name for name, attribute in attributes.items() if attribute.required]
    content, diagnostics = body.content(Schema(required, attributes.keys(), {"dynamic": ("type",)}))
    for block in content.blocks:
        detail = f'There is no block type "{block.labels[0]}" here for a dynamic block to generate.'
        diagnostics.append(error("Unsupported block type", detail, block.label_ranges[0]))
    return content, diagnostics


class Arguments(NamedTuple):
    """One block's arguments, found once for all of its instances."""

    schema: BlockType
    content: Content
    diagnostics: list[Diagnostic]

    @property
    def expressions(self) -> list[Expression]:
        return [argument.expression for argument in self.content.arguments.values()]

    def evaluate(self, place: Place) -> Value | None:
        """An object with every attribute of the schema, or None once the errors are reported."""
        place.report(*self.diagnostics)
        config = {name: self._argument(name, each, place) for name, each in self.schema.attributes.items()}
        return None if place.failed else object_of(config)

    def _argument(self, name: str, attribute: Attribute, place: Place) -> Value:
        if name not in self.content.arguments:
            return null(attribute.type)
        expression = self.content.arguments[name].expression
        try:
            return convert(place.evaluate(expression), attribute.type)
        except ConversionError as failure:
            detail = f'The value of "{name}" has the wrong type: {failure}.'
            place.report(error("Incorrect attribute value type", detail, expression.range))
            return unknown(attribute.type)

    def are_valid(self, config: Value, place: Place) -> bool:
        """Whether the provider accepts the configuration, and the state may hold it."""
        for name, value in config.attributes.items():
            if EPHEMERAL in value.deep_marks:
                detail = f'"{name}" is kept in the state, so it cannot hold an ephemeral value.'
                at = self.content.arguments[name].expression.range
                place.report(error("Invalid use of ephemeral value", detail, at))
        place.report(*self.placed(self.schema.validate(bare(config))))
        return not place.failed

    def placed(self, problems: Iterable[Problem]) -> Iterable[Diagnostic]:
        for summary, detail, attribute, severity in problems:
            argument = self.content.arguments.get(attribute or "")
            at = argument.expression.range if argument else self.content.missing_item_range
            yield Diagnostic(severity, summary, detail, at if self.schema.is_plugin else None)


def bare(value: Value) -> Attributes:
    """An object as a provider sees it."""
    return value.deeply_unmarked().attributes


def completed(config: Value, computed: Attributes, schema: BlockType) -> Value:
    """The configuration with the provider's attributes laid over it. Marks come from it and the schema."""
    members = {}
    for name, attribute in schema.attributes.items():
        value = config.attributes[name]
        if name in computed:
            value = computed[name].with_marks(value.marks)
        members[name] = value.with_marks(_SENSITIVE) if attribute.sensitive else value
    return unrefined(object_of(members)) if schema.is_plugin else object_of(members)


def with_nulls(computed: Attributes, schema: BlockType) -> Value:
    """An object that no configuration has had a part in."""
    return completed(
        object_of({name: null(each.type) for name, each in schema.attributes.items()}), computed, schema
    )
