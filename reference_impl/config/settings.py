"""`terraform` blocks."""

from dataclasses import dataclass, field

from reference_impl.config.bodies import blocks_of
from reference_impl.config.model import Module
from reference_impl.config.reader import Reader
from reference_impl.config.requirements import check_local_name, read_requirements
from reference_impl.config.versions import TERRAFORM_RELEASE, VersionConstraint, read_constraint, release_text
from reference_impl.diagnostics import Diagnostic, error
from reference_impl.limits import Unsupported
from reference_impl.syntax import static
from reference_impl.syntax.body import Block, Content, Schema

_SCHEMA = Schema(
    optional=("required_version", "experiments", "language"),
    blocks={"backend": ("type",), "cloud": (), "required_providers": (), "provider_meta": ("provider",)},
)
_EDITION = "TF2021"


@dataclass(slots=True)
class Settings:
    """What the terraform blocks of one module come to."""

    module: Module
    required_versions: list[VersionConstraint] = field(default_factory=list)
    has_requirements: bool = False

    def read_file(self, reader: Reader, blocks: list[Block]) -> None:
        versions = []
        for block in blocks:
            content = reader.content(block.body, _SCHEMA)
            if "required_version" in content.arguments:
                versions.append(read_constraint(reader, content.arguments["required_version"]))
            _check_language(reader, content)
            # Terraform overlooks these in any other module.
            if self.module.directory == "." and blocks_of(content, "backend", "cloud"):
                raise Unsupported("The reference does not model backends.")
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
        self.module.provider_meta[name] = block.label_ranges[0]

    def unmet_versions(self) -> list[Diagnostic]:
        diagnostics = []
        for constraint in self.required_versions:
            if constraint.names_a_prerelease:
                detail = f'"{constraint.text}" names a prerelease.'
                diagnostics.append(error("Invalid required_version constraint", detail, constraint.range))
            elif not constraint.allows_terraform():
                detail = f'{release_text(TERRAFORM_RELEASE)} does not meet "{constraint.text}".'
                diagnostics.append(error("Unsupported Terraform Core version", detail, constraint.range))
        return diagnostics


def _check_language(reader: Reader, content: Content) -> None:
    if experiments := content.arguments.get("experiments"):
        detail = "Only alpha releases take an experiments argument."
        reader.error("Module uses experimental features", detail, experiments.name_range)
    if language := content.arguments.get("language"):
        edition = static.as_keyword(language.expression)
        if edition != _EDITION:
            summary = "Unsupported language edition" if edition else "Invalid language edition"
            reader.error(
                summary, f"The one edition is {_EDITION}, without quotes.", language.expression.range
            )
