"""What a configuration would make Terraform do, as far as can be told before running it."""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field

from harness.program import Invocation
from harness.targets.terraform.computed_sources import call_that_may_download
from harness.targets.terraform.dialects import PROVIDERS
from harness.targets.terraform.module_tree import module_tree
from harness.targets.terraform.outline import Block, outline_of

# With no resource to wait for, only these leave a plan unknown. `templatestring` can call anything,
# and in some releases `format` is unknown for good if it is given a bare null.
UNKNOWN_UNTIL_APPLY = re.compile(r"\b(timestamp|uuid|bcrypt|templatestring|format|formatlist)\b")

_TERRAFORMS_OWN_FILES = re.compile(r"(^|/)\.terraform(?!/modules/)|\.tfstate|\.(tf|tofu)(test|mock|query)\.")
_CONDITIONS = re.compile(r"\b(precondition|postcondition|assert)\b")
_RESOURCE_BLOCKS = ("resource", "data", "ephemeral", "action")
_BLOCKS_WITHOUT_INIT = {"variable", "output", "locals", "check", "moved", "resource", "data"}
_NAME = re.compile(r"[^\W\d][\w-]*")
_PROVIDER_NAME = re.compile(r"[a-z0-9]+(-[a-z0-9]+)*", re.IGNORECASE)
_PROVIDER_SOURCE = re.compile(r"([\w.:-]+/)?([\w-]+/)?[\w-]+")
_DEFAULT_HOST = re.compile(r"\Aregistry\.(terraform\.io|opentofu\.org)/(?=.*/)")
_BUILT_IN = ("terraform", "terraform.io/builtin/terraform")
_NOT_ALLOWED = "which the sandbox does not allow"


@dataclass(slots=True)
class Survey:
    refusals: list[str] = field(default_factory=list)
    """Why it cannot be run here."""
    providers: set[str] = field(default_factory=set)
    """The real ones that it uses."""
    needs_init: bool = False
    """`init` would do more than link `providers`."""
    has_resources: bool = False
    has_conditions: bool = False
    has_ephemerals: bool = False
    """A saved plan does not hold them, so its apply must be given them again."""
    unknown_functions: bool = False
    unusual: bool = False
    """It can see or feed Terraform's own files, so no short cut is known to be safe."""
    manifest: str | None = None
    """The list of installed modules to give to `init`, where some are remote."""
    may_install: bool = True
    """`init` is sure to find every remote module in place, so it can be left to install the local ones."""

    @property
    def refusal(self) -> str | None:
        return next(iter(self.refusals), None)


def survey_of(
    files: Mapping[str, str],
    root: str = ".",
    listed: Collection[str] = (),
    invocation: Invocation | None = None,
    *,
    has_network: bool = False,
) -> Survey:
    """`listed` has the source of each provider that is played from its schema."""
    invocation = invocation or Invocation()
    tree = module_tree(files, root, invocation.env)
    survey = Survey(manifest=tree.manifest, may_install=not tree.computed, unusual=not tree.modules)
    for path, text in files.items():
        survey.unusual |= bool(
            _TERRAFORMS_OWN_FILES.search(path) or re.search(r"\bfileset\b|\.tfstate", text)
        )
        escapes = path.endswith(".json") and "\\u" in text
        survey.unknown_functions |= escapes or bool(UNKNOWN_UNTIL_APPLY.search(text))
        survey.has_conditions |= escapes or bool(_CONDITIONS.search(text))
        survey.has_ephemerals |= bool(re.search(r"\bephemeral\b", text))
    # To check a provisioner's arguments, Terraform would start a plugin that it found among the files.
    may_provision = not invocation.apply and not any("terraform-provisioner-" in path for path in files)
    refusals = list(tree.refusals)
    if has_network and survey.may_install and (call := call_that_may_download(files, invocation.env)):
        refusals.append(
            f"the source of {call!r} is computed and may be remote, and this host cannot keep "
            '`init` from the network: use Docker, or write the source as one string that starts with "./"'
        )
    for index, module in enumerate(tree.modules.values()):
        refusals += _ways_out(module, is_root=index == 0, may_provision=may_provision)
        if _remote_states(module) and not _remote_states_are_played(module, files):
            refusals.append(f"it reads a remote state, {_NOT_ALLOWED}")
    for module in (tree.tested | tree.modules).values():
        refusals += _inspect(module, listed, survey)
    survey.refusals = list(dict.fromkeys(refusals))
    return survey


def _ways_out(module: Block, *, is_root: bool, may_provision: bool) -> Iterator[str]:
    for block in _blocks(module):
        if block.type in ("resource", "removed") and block.children("provisioner") and not may_provision:
            yield "it has a provisioner, which is never run: only a step with `apply: false` may have one"
        if block.type == "action" and len(block.labels) == 2:
            yield f"it has an action block, {_NOT_ALLOWED}"
        # A key provider may call a service or start a program.
        if block.type == "terraform" and any(
            each.blocks or each.arguments for each in block.children("encryption")
        ):
            yield f"it sets up state encryption, {_NOT_ALLOWED}"
        if block.type == "terraform" and is_root:
            for setting in block.blocks:
                if setting.type in ("backend", "cloud", "state_store"):
                    yield f"it has a {setting.type} block, {_NOT_ALLOWED}"


def _remote_states(module: Block) -> list[Block]:
    data = (block for block in _blocks(module) if block.type == "data")
    return [block for block in data if block.labels[:1] == ("terraform_remote_state",)]


def _remote_states_are_played(module: Block, files: Mapping[str, str]) -> bool:
    """Whether each is given to another provider than the built-in one, whichever files a product reads."""
    for path, text in files.items():
        if path.endswith((".tofu", ".tofu.json")) and (
            "override" in path or _remote_states(outline_of(path, text))
        ):
            return False
    required = (
        each for block in module.children("terraform") for each in block.children("required_providers")
    )
    if any(
        "builtin" in token.text.lower()
        for each in required
        for tokens in each.arguments.values()
        for token in tokens
    ):
        return False
    states = _remote_states(module)
    chosen = [block for block in states if "provider" in block.arguments]
    is_each_chosen = {block.labels for block in chosen} == {block.labels for block in states}
    return is_each_chosen and all(_provider_name(block).lower() not in ("", "terraform") for block in chosen)


def _inspect(module: Block, listed: Collection[str], survey: Survey) -> Iterator[str]:
    """Fills in `survey`, and gives a refusal for each provider that cannot be had."""
    blocks = _blocks(module)
    for block in blocks:
        survey.needs_init |= block.type not in _BLOCKS_WITHOUT_INIT or "provider" in block.arguments
        survey.has_resources |= block.type in _RESOURCE_BLOCKS
    for written in _provider_sources(module, blocks):
        source = _DEFAULT_HOST.sub("", written.lower())
        if source in _BUILT_IN or not _PROVIDER_SOURCE.fullmatch(source):
            continue
        source = source if "/" in source else f"hashicorp/{source}"
        if source in listed:
            continue
        if source.removeprefix("hashicorp/") in PROVIDERS:
            survey.providers.add(source.removeprefix("hashicorp/"))
        else:
            name = "/".join(source.split("/")[-2:])
            yield (
                f"it needs the provider {written!r}, which is not {' or '.join(PROVIDERS)}: list it in the "
                f"case, as `providers: {{{name}: {{schema: VERSION or FILE.json}}}}`"
            )


def _blocks(module: Block) -> list[Block]:
    return module.blocks + [data for check in module.children("check") for data in check.children("data")]


def _provider_sources(module: Block, blocks: list[Block]) -> list[str]:
    """Each provider's source, or its bare name where the source is implied."""
    sources = {name: name for block in blocks if _PROVIDER_NAME.fullmatch(name := _provider_name(block))}
    for settings in module.children("terraform"):
        for requirements in settings.children("required_providers"):
            for name, tokens in requirements.arguments.items():
                given = (
                    value.text
                    for key, value in zip(tokens, tokens[2:], strict=False)
                    if key.text == "source" and value.kind == "string"
                )
                sources[name] = next(given, name if _PROVIDER_NAME.fullmatch(name) else "")
    return list(sources.values())


def _provider_name(block: Block) -> str:
    """Empty where the block has no provider, or is so malformed that Terraform stops before seeking one."""
    is_resource = block.type in _RESOURCE_BLOCKS and len(block.labels) == 2
    if block.type == "provider" and len(block.labels) == 1:
        return block.labels[0]
    if (is_resource or block.type == "import") and (chosen := block.arguments.get("provider")):
        return chosen[0].text.partition(".")[0] if _NAME.match(chosen[0].text) else ""
    if is_resource and _NAME.fullmatch(block.labels[0]):
        return block.labels[0].partition("_")[0]
    return ""
