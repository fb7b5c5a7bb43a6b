"""`terraform` blocks."""

from dataclasses import dataclass, field

from reference_impl.changes.loading import ONE_ERROR_FOR_EXPERIMENTS, OPENTOFU_NAMES_ITSELF
from reference_impl.changes.model import parse_version
from reference_impl.changes.opentofu import STATE_ENCRYPTION
from reference_impl.config.bodies import blocks_of
from reference_impl.config.model import Module, ProviderMeta
from reference_impl.config.reader import Reader
from reference_impl.config.requirements import check_local_name, read_requirements
from reference_impl.config.versions import VersionConstraint, read_constraint
from reference_impl.diagnostics import Diagnostic, error
from reference_impl.limits import Unsupported
from reference_impl.releases import Release
from reference_impl.syntax import static
from reference_impl.syntax.body import Block, Content, Schema
from reference_impl.syntax.nodes import Expression

_SCHEMA = Schema(
    optional=("required_version", "experiments", "language"),
    blocks={
        "backend": ("type",),
        "cloud": (),
        "encryption": (),
        "required_providers": (),
        "provider_meta": ("provider",),
    },
)
_EDITION = "TF2021"
_CONCLUDED_EXPERIMENTS = (
    "variable_validation",
    "module_variable_optional_attrs",
    "provider_sensitive_attrs",
    "config_driven_move",
    "preconditions_postconditions",
)


@dataclass(slots=True)
class Settings:
    """What the terraform blocks of one module come to."""

    module: Module
    required_versions: list[VersionConstraint] = field(default_factory=list)
    has_requirements: bool = False

    def read_file(self, reader: Reader, blocks: list[Block]) -> None:
        versions = []
        for block in blocks:
            content = reader.content(block.body, _SCHEMA, {"encryption": STATE_ENCRYPTION})
            if "required_version" in content.arguments:
                versions.append(read_constraint(reader, content.arguments["required_version"]))
            _check_language(reader, content)
            for backend in blocks_of(content, "backend", "cloud"):
                if self.module.directory == ".":
                    raise Unsupported("The reference does not model backends.")
                self.module.backends.setdefault(backend.type, backend.definition_range)
            if any(each.body.refuse_all() for each in blocks_of(content, "encryption")):
                raise Unsupported("The reference does not model state encryption.")
            for requirements in blocks_of(content, "required_providers"):
                self._read_requirements(reader, requirements)
            for meta in blocks_of(content, "provider_meta"):
                self._read_provider_meta(reader, meta)
        if reader.overriding and versions:
            self.required_versions.clear()
        self.required_versions += filter(None, versions)

    def _read_requirements(self, reader: Reader, block: Block) -> None:
        requirements = read_requirements(reader, block)
        if self.has_requirements and not reader.overriding:
            detail = "A module may have one required_providers block."
            reader.error("Duplicate required providers configuration", detail, block.definition_range)
        else:
            self.module.required_providers.update(requirements)
        self.has_requirements = True

    def _read_provider_meta(self, reader: Reader, block: Block) -> None:
        name, at = block.labels[0], block.definition_range
        arguments, diagnostics = block.body.just_attributes()
        if not reader.passes(diagnostics):
            return
        if any(reader.constant(argument.expression) is None for argument in arguments.values()):
            return
        if not check_local_name(reader, name, at) or reader.overriding:
            return
        if name in self.module.provider_meta:
            reader.error("Duplicate provider_meta block", f'There is already one for "{name}".', at)
        self.module.provider_meta[name] = ProviderMeta(
            block.label_ranges[0], [each.expression for each in arguments.values()]
        )

    def unmet_versions(self, release: Release) -> list[Diagnostic]:
        diagnostics = []
        for constraint in self.required_versions:
            if constraint.names_a_prerelease:
                detail = f'"{constraint.text}" names a prerelease.'
                diagnostics.append(error("Invalid required_version constraint", detail, constraint.range))
            elif not constraint.allows_terraform(parse_version(release.version)):
                detail = f'{release.version} does not meet "{constraint.text}".'
                product = "OpenTofu" if release.has(OPENTOFU_NAMES_ITSELF) else "Terraform"
                diagnostics.append(error(f"Unsupported {product} Core version", detail, constraint.range))
        return diagnostics


def _refuse_experiment(reader: Reader, item: Expression) -> None:
    keyword = static.as_keyword(item)
    if not keyword:
        reader.error("Invalid experiment keyword", "An experiment is named without quotes.", item.range)
    elif keyword in _CONCLUDED_EXPERIMENTS:
        reader.error("Experiment has concluded", f'"{keyword}" is part of the language now.', item.range)
    else:
        reader.error("Unknown experiment keyword", f'There is no experiment "{keyword}".', item.range)


def _check_language(reader: Reader, content: Content) -> None:
    experiments = content.arguments.get("experiments")
    items = (static.as_list(experiments.expression) or []) if experiments else []
    is_concluded = any(static.as_keyword(item) in _CONCLUDED_EXPERIMENTS for item in items)
    if is_concluded and not reader.has(ONE_ERROR_FOR_EXPERIMENTS):
        for item in items:
            _refuse_experiment(reader, item)
    elif experiments:
        detail = "Only alpha releases take an experiments argument."
        reader.error("Module uses experimental features", detail, experiments.name_range)
    if language := content.arguments.get("language"):
        edition = static.as_keyword(language.expression)
        if edition != _EDITION:
            summary = "Unsupported language edition" if edition else "Invalid language edition"
            reader.error(
                summary, f"The one edition is {_EDITION}, without quotes.", language.expression.range
            )
