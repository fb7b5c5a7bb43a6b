"""The `configuration` of a JSON plan. Like Terraform's, it has no locals and no `dynamic` blocks."""

from collections.abc import Iterable

from reference_impl.config.model import ModuleCall, ModuleTree, Output, Provisioner, Resource, Variable
from reference_impl.expressions.references import references
from reference_impl.providers.provisioners import provisioner_layout
from reference_impl.runtime.configuration import Configuration
from reference_impl.syntax.nodes import Expression
from reference_impl.values.plain import to_plain
from reference_impl.views.expressions import expression_json, layout_json, subject_text
from reference_impl.views.json_objects import Json, schema_version, without_empty
from reference_impl.views.provider_keys import ProviderKeys


def configuration_json(configuration: Configuration) -> Json:
    keys = ProviderKeys(configuration)
    root = _Writer(configuration, keys).module(configuration.root)
    return {**without_empty(provider_config=keys.as_json()), "root_module": root}


class _Writer:
    def __init__(self, configuration: Configuration, keys: ProviderKeys) -> None:
        self._configuration, self._keys = configuration, keys
        self._bodies: dict[Resource, Json] = {}

    def module(self, tree: ModuleTree) -> Json:
        module = tree.module
        resources = sorted(
            module.resources.values(), key=lambda each: (each.mode != "managed", str(each.address))
        )
        return without_empty(
            outputs={name: _output(each) for name, each in sorted(module.outputs.items())},
            resources=[self._resource(tree, each) for each in resources if each.mode in ("managed", "data")],
            module_calls={
                name: self._call(module.calls[name], child) for name, child in sorted(tree.children.items())
            },
            variables={name: _variable(each) for name, each in sorted(module.variables.items())},
        )

    def _resource(self, tree: ModuleTree, resource: Resource) -> Json:
        if resource not in self._bodies:
            self._bodies[resource] = layout_json(self._configuration.layouts[resource])
        return {
            "address": str(resource.address),
            **resource.address._asdict(),
            "provider_config_key": self._keys.of_resource(tree, resource),
            **without_empty(
                provisioners=[*map(_provisioner, resource.provisioners)], expressions=self._bodies[resource]
            ),
            "schema_version": schema_version(self._configuration, resource.provider, resource.address),
            **_repetition(resource),
            **_depends_on(resource.depends_on),
        }

    def _call(self, call: ModuleCall, child: ModuleTree) -> Json:
        arguments = {name: expression_json(each.expression) for name, each in sorted(child.arguments.items())}
        version = expression_json(call.version).get("constant_value") if call.version else None
        return {
            "source": (call.source and expression_json(call.source).get("constant_value")) or child.source,
            **without_empty(expressions=arguments),
            **_repetition(call),
            "module": self.module(child),
            **without_empty(version_constraint=version),
            **_depends_on(call.depends_on),
        }


def _provisioner(provisioner: Provisioner) -> Json:
    return {
        "type": provisioner.type,
        **without_empty(expressions=layout_json(provisioner_layout(provisioner))),
    }


def _variable(variable: Variable) -> Json:
    return {
        **({} if variable.default is None else {"default": to_plain(variable.default)}),
        **without_empty(description=variable.description, sensitive=variable.sensitive),
    }


def _output(output: Output) -> Json:
    return {
        **without_empty(sensitive=output.sensitive),
        "expression": expression_json(output.expression),
        **_depends_on(output.depends_on),
        **without_empty(description=output.description),
    }


def _repetition(block: Resource | ModuleCall) -> Json:
    return without_empty(
        count_expression=block.count and expression_json(block.count),
        for_each_expression=block.for_each and expression_json(block.for_each),
    )


def _depends_on(expressions: Iterable[Expression]) -> Json:
    return without_empty(
        depends_on=[subject_text(found) for each in expressions for found in references(each)]
    )
