"""What a configuration would make Terraform do, as far as can be told before running it."""

import posixpath
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from harness.targets.terraform.dialects import PROVIDERS
from harness.targets.terraform.outline import Block, Token, outline_of, tokens_of

# With no resource to wait for, only these leave a plan unknown. `templatestring` can call anything.
UNKNOWN_UNTIL_APPLY = re.compile(r"\b(timestamp|uuid|bcrypt|templatestring)\b")

_CONFIGURATION_SUFFIXES = (".tf", ".tf.json", ".tofu", ".tofu.json")
_TERRAFORMS_OWN_FILES = re.compile(r"(^|/)\.terraform|\.tfstate|\.(tf|tofu)(test|mock|query)\.")
_RESOURCE_BLOCKS = ("resource", "data", "ephemeral", "action")
_BLOCKS_WITHOUT_INIT = {"variable", "output", "locals", "check", "moved", "resource", "data"}
_NAME = re.compile(r"[^\W\d][\w-]*")
_PROVIDER_NAME = re.compile(r"[a-z0-9]+(-[a-z0-9]+)*", re.IGNORECASE)
_PROVIDER_SOURCE = re.compile(r"([\w.:-]+/)?([\w-]+/)?[\w-]+")
_SUPPLIED_SOURCE = re.compile(
    rf"((registry\.(terraform\.io|opentofu\.org)/)?hashicorp/)?(?P<name>{'|'.join(PROVIDERS)})"
    r"|(terraform\.io/builtin/)?terraform",
    re.IGNORECASE,
)
_REMOTE_SOURCE = re.compile(
    r"""\w+:: | [a-z][\w+.-]*:// | [\w.-]+@[\w.-]+: | / | (github\.com|bitbucket\.org)/
    | [\w.-]*(amazonaws|googleapis)\.com/ | (\w[\w.:-]*/)?\w[\w-]*/\w[\w-]*/[a-z0-9]+(//|$)""",
    re.VERBOSE,
)


@dataclass(slots=True)
class Survey:
    refusal: str | None = None
    """Why it cannot be run here."""
    providers: set[str] = field(default_factory=set)
    needs_init: bool = False
    """`init` would do more than link `providers`."""
    has_resources: bool = False
    unknown_functions: bool = False
    unusual: bool = False
    """It can see or feed Terraform's own files, so no short cut is known to be safe."""


def survey_of(files: Mapping[str, str]) -> Survey:
    survey = Survey()
    folders: dict[str, Block] = {}
    for path, text in files.items():
        survey.unusual |= bool(
            _TERRAFORMS_OWN_FILES.search(path) or re.search(r"\bfileset\b|\.tfstate", text)
        )
        escapes = path.endswith(".json") and "\\u" in text
        survey.unknown_functions |= escapes or bool(UNKNOWN_UNTIL_APPLY.search(text))
        if path.endswith(_CONFIGURATION_SUFFIXES) and not posixpath.basename(path).startswith("."):
            module = folders.setdefault(posixpath.normpath(posixpath.dirname(path)), Block())
            module.blocks.extend(outline_of(path, text).blocks)
    survey.unusual |= "." not in folders
    for folder in _called_folders(folders):
        for refusal in inspect_module(folders[folder], folder == ".", files, survey):
            survey.refusal = survey.refusal or f"{refusal}, which the sandbox does not allow"
    return survey


def _called_folders(folders: Mapping[str, Block]) -> list[str]:
    called = ["."] if "." in folders else []
    for folder in called:
        for source in _module_sources(folders[folder]):
            text = _literal(source)
            reached = folders if text is None else [posixpath.normpath(posixpath.join(folder, text))]
            called.extend(each for each in reached if each in folders and each not in called)
    return called


def inspect_module(module: Block, is_root: bool, files: Mapping[str, str], survey: Survey) -> Iterator[str]:
    """Fills in `survey`, and gives each reason to refuse the module."""
    scoped = [data for check in module.children("check") for data in check.children("data")]
    for block in module.blocks + scoped:
        survey.needs_init |= block.type not in _BLOCKS_WITHOUT_INIT or "provider" in block.arguments
        survey.has_resources |= block.type in _RESOURCE_BLOCKS
        if block.type in ("resource", "removed") and block.children("provisioner"):
            yield "it has a provisioner"
        if block.type == "data" and block.labels[:1] == ("terraform_remote_state",):
            yield "it reads a remote state"
        if block.type == "terraform" and is_root:
            for setting in block.blocks:
                if setting.type in ("backend", "cloud", "state_store"):
                    yield f"it has a {setting.type} block"
    for tokens in _module_sources(module):
        yield from (f"it calls the remote module {each!r}" for each in _remote_addresses(tokens, files))
    for source in _provider_sources(module, module.blocks + scoped):
        if supplied := _SUPPLIED_SOURCE.fullmatch(source):
            survey.providers.update(filter(None, [(supplied["name"] or "").lower()]))
        elif _PROVIDER_SOURCE.fullmatch(source):
            yield f"it needs the provider {source!r}, not {' or '.join(PROVIDERS)}"


def _module_sources(module: Block) -> list[list[Token]]:
    return [call.arguments["source"] for call in module.children("module") if "source" in call.arguments]


def _remote_addresses(source: list[Token], files: Mapping[str, str]) -> list[str]:
    candidates = [token.text for token in source if token.kind == "string"]
    if _literal(source) is None and not any(each.startswith(("./", "../")) for each in candidates):
        # Recent releases compute a source from variables and locals, so any string might be it.
        strings = (token for text in files.values() for token in tokens_of(text) if token.kind == "string")
        candidates += [token.text for token in strings if not token.text.startswith("/")]
    return [each for each in candidates if _REMOTE_SOURCE.match(each)]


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


def _literal(tokens: list[Token]) -> str | None:
    match tokens:
        case [Token("string", text)] if "${" not in text and "%{" not in text:
            return text
        case _:
            return None
