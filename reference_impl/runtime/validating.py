"""The validate walk, in which variables are unknown and one instance of each block stands for them all."""

from collections.abc import Sequence

from reference_impl.changes.blocks import TYPED_RESOURCES_IN_VALIDATION
from reference_impl.config.model import Import, ModuleCall, ProviderBlock, Resource
from reference_impl.diagnostics import Diagnostic, error
from reference_impl.runtime import conditions
from reference_impl.runtime.configuration import Configuration
from reference_impl.runtime.context import Context, Walk
from reference_impl.runtime.depends_on import check_depends_on
from reference_impl.runtime.expansion import Instances, instances
from reference_impl.runtime.graph import Node
from reference_impl.runtime.library import Calls
from reference_impl.runtime.provider_configurations import validate_provider
from reference_impl.runtime.resources.ephemerals import UNOPENED
from reference_impl.runtime.resources.ignoring import check_ignore_changes
from reference_impl.runtime.resources.import_blocks import refuse_undeclared_modules, validate_imports
from reference_impl.runtime.resources.instance import Instance
from reference_impl.runtime.resources.provisioning import validate_provisioners
from reference_impl.runtime.state import BlockName
from reference_impl.runtime.usage import is_repeated
from reference_impl.runtime.walker import Walker
from reference_impl.values.value import UNKNOWN, Value, unknown


def validate(configuration: Configuration) -> list[Diagnostic]:
    """With the test files, and the modules that they run as roots of their own."""
    root = configuration.root
    tested = (Configuration(tree, configuration.files, configuration.options) for tree in root.tested)
    return root.test_diagnostics + [each for one in (configuration, *tested) for each in _validate(one)]


def _validate(configuration: Configuration) -> list[Diagnostic]:
    validator = _Validator(Walk(configuration, "validate", Calls(configuration.environment()), {}))
    refuse_undeclared_modules(validator.context)
    validator.context.report(*configuration.graph.faults)
    if validator.context.failed:
        return validator.walk.diagnostics
    validator.visit_all()
    if not configuration.graph.ordering.cycles:
        validate_imports(validator.context, validator.imports_left())
    return validator.walk.diagnostics


class _Validator(Walker):
    def __init__(self, walk: Walk) -> None:
        super().__init__(walk)
        self._imports: dict[BlockName, list[Import]] = {}
        for block in self.root.tree.module.imports:
            self._imports.setdefault((block.module, block.resource), []).append(block)

    def imports_left(self) -> list[Import]:
        """Those with no resource block to be validated with."""
        declared = self.configuration.blocks
        return [each for name, blocks in self._imports.items() if name not in declared for each in blocks]

    def expand_call(self, context: Context, call: ModuleCall) -> Instances:
        expansion = super().expand_call(context, call)
        check_depends_on(context, call.depends_on)
        return expansion

    def visit_provider(self, context: Context, node: Node, block: ProviderBlock | None) -> None:
        if node in self.configuration.graph.used_providers:
            validate_provider(context, node, block)

    def visit_resource(self, contexts: Sequence[Context], node: Node, resource: Resource) -> None:
        [context], lifecycle = contexts, resource.lifecycle
        context.check = resource.check
        context.announce(str(resource.address))
        # References to the block from inside it are refused only by the plan.
        is_ephemeral = resource.mode == "ephemeral"
        context.frame.resources[resource.address] = UNOPENED if is_ephemeral else UNKNOWN
        if resource in self.configuration.typed:
            context, seen = self._validate_body(context, resource)
        else:
            context, seen = (
                Context(self.walk, context.frame, instances(context, resource)[None], context),
                UNKNOWN,
            )
            context.report(_unknown_type(resource))
        check_depends_on(context, resource.depends_on)
        conditions.validate(context, lifecycle.preconditions)
        conditions.validate(context, lifecycle.postconditions, (resource, seen))
        validate_provisioners(context, resource, seen)
        context.frame.resources[resource.address] = seen
        if imports := self._imports.get((node.tree.path, resource.address)):
            validate_imports(Context(self.walk, self.root, whole=contexts[0]), imports)

    def _validate_body(self, block: Context, resource: Resource) -> tuple[Context, Value]:
        schema = self.configuration.typed[resource].type.schema
        is_typed = resource.mode != "ephemeral" and block.has(TYPED_RESOURCES_IN_VALIDATION)
        if is_typed and not is_repeated(resource):
            block.frame.resources[resource.address] = unknown(schema.type)
        instance = Instance(block, resource, None, instances(block, resource)[None])
        if config := instance.config():
            instance.report(*check_ignore_changes(resource, schema, self.walk.release))
            instance.is_valid(config)
        if resource.mode == "ephemeral":
            return instance, UNOPENED
        value = instance.seen(None) if is_typed else UNKNOWN
        return instance, UNKNOWN.with_marks(value.marks) if is_repeated(resource) else value


def _unknown_type(resource: Resource) -> Diagnostic:
    what = {"data": "data source", "ephemeral": "ephemeral resource"}.get(resource.mode, "resource type")
    detail = f'The provider {resource.provider} has no {what} "{resource.address.type}".'
    return error(f"Invalid {what}", detail, resource.type_range)
