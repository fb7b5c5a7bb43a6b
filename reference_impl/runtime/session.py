"""What the three walks of one run share."""

from reference_impl.config.addresses import InstanceKey, ModuleInstance, ResourceName
from reference_impl.config.model import ModuleTree
from reference_impl.functions.environment import Environment
from reference_impl.runtime.library import Calls
from reference_impl.runtime.resources import Resources, State
from reference_impl.runtime.usage import Usages
from reference_impl.runtime.wiring import Graph
from reference_impl.syntax.nodes import Expression
from reference_impl.values.value import Value


class Session:
    def __init__(self, root: ModuleTree, prior: State | None, environment: Environment) -> None:
        self.root = root
        self.environment = environment
        self.resources = Resources(root, prior, environment)
        self.calls = Calls(environment)
        self.usages = Usages()
        self.graph = Graph(root, self.usages, self.resources.expressions)
        self.constants: dict[Expression, Value] = {}
        """The values of expressions that read nothing, which need evaluating only once."""
        self.planned: dict[tuple[ModuleInstance, ResourceName], dict[InstanceKey, Value]] = {}
        self.planned_outputs: dict[str, Value] = {}
