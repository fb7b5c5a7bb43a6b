"""Random projects: resources of a generated provider, which are edited and refactored from step to step."""

from dataclasses import dataclass, field, replace
from random import Random

from harness.fuzz import vocabulary
from harness.fuzz.blocks import Argument, Block, Item, addresses, argument, bare, file_of, fixed
from harness.fuzz.bodies import Bodies
from harness.fuzz.expressions import Expressions
from harness.fuzz.projects import Project, Stage
from harness.fuzz.schemas import SchemaPart, members, random_provider
from harness.fuzz.terms import call, expression, plain
from harness.program import Invocation
from reference_impl.values.types import NUMBER, STRING, Type

_NOISE = 0.002
_KEYS = {"": ("",), "count": ("[0]", "[1]", "[2]"), "for_each": ('["a"]', '["b"]', '["c"]')}
_SCOPES: dict[str, tuple[tuple[str, Type], ...]] = {
    "count": (("count.index", NUMBER),),
    "for_each": (("each.key", STRING),),
}


@dataclass(frozen=True)
class _Resource:
    type: str
    name: str
    repetition: str
    instances: int
    layout: float
    values: float
    is_in_module: bool = False

    @property
    def local_address(self) -> str:
        return f"{self.type}.{self.name}"

    @property
    def address(self) -> str:
        return "module.child." * self.is_in_module + self.local_address

    @property
    def first_key(self) -> str:
        return _KEYS[self.repetition][0]


@dataclass
class _Module:
    """A module of one step, while it is written."""

    blocks: list[Item] = field(default_factory=list)
    names: list[tuple[str, Type]] = field(default_factory=lambda: [("var.word", STRING)])
    secrets: list[str] = field(default_factory=list)
    resources: list[str] = field(default_factory=list)


def history(rng: Random) -> Project:
    return _History(rng).project()


class _History:
    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self._provider, self._types = random_provider(rng)
        self._layout = rng.random()
        self._has_alias = rng.random() < 0.25
        self._suffix = ".tf.json" if rng.random() < 0.2 else ".tf"
        self._resources: list[_Resource] = []
        self._is_word_sensitive = rng.random() < 0.1
        self._has_token = rng.random() < 0.35
        self._imports: list[Block] = []

    def project(self) -> Project:
        stages = []
        for step in range(self._rng.choice((1, 2, 2, 2, 3))):
            refactoring = self._edit(step) if step else [each for name in "xy" for each in self._add(name)]
            stages.append(self._stage(refactoring, self._invocation(step)))
        return Project(tuple(stages), {"hashicorp/fuzz": self._provider})

    def _add(self, name: str) -> list[Block]:
        rng = self._rng
        if self._resources and rng.random() < 0.3:
            return []
        kind, repetition = rng.choice(("fuzz_thing", "fuzz_part")), rng.choice(("", *_KEYS))
        made = _Resource(
            kind, name, repetition, rng.randint(1, 2), rng.random(), rng.random(), rng.random() < 0.2
        )
        self._resources.append(made)
        if rng.random() > 0.2:
            return []
        items = [bare("to", made.address + made.first_key), argument("id", rng.choice(('"i-1"', "var.word")))]
        if repetition == "for_each" and rng.random() < 0.5:
            items = [_repeating(made), bare("to", f"{made.address}[each.key]"), argument("id", "each.key")]
        self._imports.append(Block("import", (), items, "import"))
        return self._imports[-1:]

    def _edit(self, step: int) -> list[Block]:
        """Changes some resources, and gives the blocks that tell Terraform of it."""
        rng, before = self._rng, self._resources
        # People leave an `import` block in place once it has done its work.
        blocks = [each for each in self._imports if rng.random() < 0.4]
        self._resources, self._imports = [], blocks.copy()
        self._is_word_sensitive ^= rng.random() < 0.2
        if any(each.is_in_module for each in before) and rng.random() < 0.25:
            before = [each for each in before if not each.is_in_module]
            blocks.append(self._removed("module.child"))
        for old in before:
            new, edit = old, rng.choice(("keep", "keep", "rename", "rekey", "resize", "relocate", "remove"))
            if edit == "remove":
                blocks += [self._removed(old.address)] * (rng.random() < 0.7)
                continue
            if edit == "rename":
                new = replace(old, name=f"{old.name}{step}")
            elif edit == "relocate":
                new = replace(old, is_in_module=not old.is_in_module)
            elif edit == "rekey":
                new = replace(old, repetition=rng.choice([each for each in _KEYS if each != old.repetition]))
            elif edit == "resize":
                new = replace(old, instances=rng.randint(1, 3))
            source, target = (each.address + each.first_key * (edit == "rekey") for each in (old, new))
            if source != target and rng.random() < 0.85:
                blocks.append(Block("moved", (), [bare("from", source), bare("to", target)], "moved"))
            if rng.random() < 0.6:
                new = replace(
                    new, values=rng.random(), layout=rng.choice((old.layout, old.layout, rng.random()))
                )
            self._resources.append(new)
        return blocks + (self._add(f"new{step}") if not self._resources or rng.random() < 0.3 else [])

    def _removed(self, address: str) -> Block:
        lifecycle = Block("lifecycle", (), [fixed("destroy", self._rng.random() < 0.4)])
        return Block("removed", (), [bare("from", address), lifecycle], "removed")

    def _invocation(self, step: int) -> Invocation:
        rng = self._rng
        if rng.random() < (0.5 if step else 0.75):
            return Invocation()
        chosen = rng.choice(self._resources)
        arguments = ["-var=word=given", "-var-file=extra.tfvars", f"-target={chosen.address}"]
        if step:
            arguments += [f"-replace={chosen.address}{chosen.first_key}"] * 2 + ["-destroy", "-refresh-only"]
        arguments += ["-var=token=given"] * self._has_token
        given = dict.fromkeys(rng.sample(arguments, rng.choice((1, 1, 2))))
        env = {f"TF_VAR_{name}": "inherited" for name in ("word", "token") if rng.random() < 0.25}
        return Invocation(rng.random() < 0.85, tuple(given), env)

    def _stage(self, refactoring: list[Block], invocation: Invocation) -> Stage:
        layout, root, child = Random(self._layout), _Module(), _Module()
        self._open(root, layout)
        child.blocks.append(Block("variable", ("word",), []))
        has_check, override = (
            layout.random() < 0.3,
            layout.choice(("override.tf", "a_override.tf.json", *[""] * 8)),
        )
        for resource in self._resources:
            self._declare(child if resource.is_in_module else root, resource)
        trees = {}
        if child.resources:
            passed = argument("word", self._bodies(root, self._layout, self._layout).value(STRING))
            root.blocks.append(Block("module", ("child",), [fixed("source", "./child"), passed], "module"))
            root.blocks.append(_output("child", "module.child"))
            trees["child/main.tf"] = child.blocks
        if has_check:
            root.blocks.append(self._check(root, layout))
        if override:
            trees[override] = self._overrides(root)
        trees[f"main{self._suffix}"] = [*root.blocks, *refactoring]
        files = {path: file_of(path, blocks) for path, blocks in trees.items()}
        if override:
            files[override] = plain(files[override], label="override")
        text = "".join([*(each.text for each in files.values()), *invocation.args])
        others = {**vocabulary.FILES, "extra.tfvars": 'word = "filed"\n'}
        return Stage(files | {path: plain(each) for path, each in others.items() if path in text}, invocation)

    def _bodies(self, module: _Module, layout: float, values: float) -> Bodies:
        expressions = Expressions(Random(values), 0, _NOISE, tuple(module.names))
        return Bodies(Random(layout), expressions, self._types, tuple(module.secrets))

    def _schema(self, section: str, name: str) -> SchemaPart:
        block: SchemaPart = self._provider.schema[f"{section}_schemas"][name]["block"]
        return block

    def _open(self, root: _Module, layout: Random) -> None:
        """What the root module's resources can refer to."""
        hidden = [fixed("sensitive", True)] * self._is_word_sensitive
        root.blocks.append(
            Block("variable", ("word",), [bare("type", "string"), fixed("default", "w"), *hidden])
        )
        if self._has_token:
            root.blocks.append(
                Block("variable", ("token",), [fixed("default", "t"), fixed("ephemeral", True)])
            )
            root.blocks.append(_output("token", "ephemeralasnull({ token = var.token, word = var.word })"))
            root.secrets.append("var.token")
        if layout.random() < 0.3:
            body = self._bodies(root, layout.random(), layout.random()).body(
                self._schema("ephemeral_resource", "fuzz_lease")
            )
            root.blocks.append(Block("ephemeral", ("fuzz_lease", "held"), body, "ephemeral"))
            root.secrets.append("ephemeral.fuzz_lease.held.id")
        if self._has_alias:
            region = argument("region", layout.choice(("var.word", *root.secrets)))
            root.blocks.append(Block("provider", ("fuzz",), [fixed("alias", "other"), region], "provider"))
        if layout.random() < 0.3:
            root.blocks.append(Block("provider", ("fuzz",), [argument("region", "var.word")], "provider"))
        if layout.random() < 0.3:
            self._read(root, "early", layout)

    def _lookup(self, module: _Module, name: str, layout: Random) -> Block:
        body = self._bodies(module, layout.random(), layout.random()).body(
            self._schema("data_source", "fuzz_lookup")
        )
        if module.resources and layout.random() < 0.4:
            body.append(addresses("depends_on", module.resources[-1:]))
        return Block("data", ("fuzz_lookup", name), body, "data")

    def _read(self, module: _Module, name: str, layout: Random) -> None:
        module.blocks += [self._lookup(module, name, layout), _output(name, f"data.fuzz_lookup.{name}")]
        module.names.append((f"data.fuzz_lookup.{name}.id", STRING))

    def _declare(self, module: _Module, resource: _Resource) -> None:
        layout, schema = Random(resource.layout + 1), self._schema("resource", resource.type)
        bodies = self._bodies(module, resource.layout, resource.values).seeing(
            *_SCOPES.get(resource.repetition, ())
        )
        items: list[Item] = [_repeating(resource)] if resource.repetition else []
        if layout.random() < 0.6 and self._has_alias and not resource.is_in_module:
            items.append(bare("provider", "fuzz.other"))
        items += bodies.body(schema)
        if rules := _lifecycle(layout, schema, module.resources):
            items.append(Block("lifecycle", (), rules))
        if layout.random() < 0.15 and module.resources:
            items.append(addresses("depends_on", module.resources[:1]))
        module.blocks.append(Block("resource", (resource.type, resource.name), items))
        first = resource.local_address + resource.first_key
        shown = layout.choice((resource.local_address, f"{first}.{layout.choice(members(schema))}"))
        module.blocks.append(_output(resource.name, shown))
        module.resources.append(resource.local_address)
        module.names.append((f"{first}.id", STRING))
        module.names += [
            (f"{first}.{name}", self._types[name])
            for name, each in schema["attributes"].items()
            if name in self._types and not each.get("write_only") and each.get("type") != "dynamic"
            if each.get("required") or not each.get("optional")
        ]
        if layout.random() < 0.15:
            self._read(module, f"after_{resource.name}", layout)

    def _check(self, root: _Module, layout: Random) -> Block:
        items: list[Item] = [self._lookup(root, "scoped", layout)] * layout.randrange(2)
        subject = "data.fuzz_lookup.scoped.id" if items else layout.choice(root.names)[0]
        assertion = _condition("assert", f'{subject} {layout.choice(("!=", "=="))} ""')
        return Block("check", ("health",), [*items, assertion], "check")

    def _overrides(self, root: _Module) -> list[Item]:
        rng = self._rng
        blocks: list[Item] = [Block("variable", ("word",), [fixed("default", "overridden")])]
        for resource in self._resources:
            if not resource.is_in_module:
                bodies = self._bodies(_Module(secrets=root.secrets), rng.random(), rng.random())
                body = bodies.body(self._schema("resource", resource.type))
                kept = [each for each in body if rng.random() < 0.6]
                blocks.append(Block("resource", (resource.type, resource.name), kept))
        return blocks


def _repeating(resource: _Resource) -> Argument:
    if resource.repetition == "count":
        return argument("count", str(resource.instances), "count")
    keys = ", ".join(f'"{key}"' for key in "abc"[: resource.instances])
    return argument("for_each", call("toset", f"[{keys}]"), "for_each")


def _lifecycle(layout: Random, schema: SchemaPart, earlier: list[str]) -> list[Item]:
    ignored = layout.choice(
        (bare("ignore_changes", "all"), *[addresses("ignore_changes", [layout.choice(members(schema))])] * 3)
    )
    rules: list[tuple[float, Item]] = [
        (0.25, ignored),
        (0.2, fixed("create_before_destroy", True)),
        (0.02, fixed("prevent_destroy", True)),
        (0.25 if earlier else 0, addresses("replace_triggered_by", earlier[-1:])),
        (0.1, _condition("precondition", 'var.word != ""')),
        (0.1, _condition("postcondition", 'self.id != ""')),
    ]
    return [rule for odds, rule in rules if layout.random() < odds]


def _condition(keyword: str, condition: str) -> Block:
    return Block(keyword, (), [argument("condition", condition), argument("error_message", '"No."')], keyword)


def _output(name: str, value: str) -> Block:
    hidden = fixed("sensitive", True)._replace(label="")
    return Block("output", (name,), [argument("value", expression(value)), hidden])
