"""The schemas of Terraform's own provisioners and of a connection, and what a provisioner refuses."""

from collections.abc import Iterator

from reference_impl.config.model import Provisioner, Resource
from reference_impl.diagnostics import Diagnostic, error
from reference_impl.schemas.layout import Layout, layout_of
from reference_impl.schemas.model import Attribute, Block
from reference_impl.syntax.body import Body
from reference_impl.values.types import BOOL, NUMBER, STRING, ListOf, MapOf, Type
from reference_impl.values.value import Value


def _optional(of: Type, *names: str) -> dict[str, Attribute]:
    return dict.fromkeys(names, Attribute(of, optional=True))


_REQUIRED = Attribute(STRING, required=True)
_SCHEMAS = {
    "file": Block({"destination": _REQUIRED, **_optional(STRING, "source", "content")}),
    "local-exec": Block(
        {
            "command": _REQUIRED,
            **_optional(STRING, "working_dir"),
            **_optional(ListOf(STRING), "interpreter"),
            **_optional(MapOf(STRING), "environment"),
            **_optional(BOOL, "quiet"),
        }
    ),
    "remote-exec": Block({**_optional(STRING, "script"), **_optional(ListOf(STRING), "inline", "scripts")}),
}
_CONNECTION = Block(
    {
        "host": _REQUIRED,
        **_optional(STRING, "type", "user", "password", "timeout", "script_path", "target_platform"),
        **_optional(STRING, "private_key", "certificate", "host_key", "agent_identity", "cacert"),
        **_optional(STRING, "proxy_scheme", "proxy_host", "proxy_user_name", "proxy_user_password"),
        **_optional(STRING, "bastion_host", "bastion_host_key", "bastion_user", "bastion_password"),
        **_optional(STRING, "bastion_private_key", "bastion_certificate"),
        **_optional(NUMBER, "port", "proxy_port", "bastion_port"),
        **_optional(BOOL, "agent", "https", "insecure", "use_ntlm"),
    }
)


def provisioner_layout(provisioner: Provisioner) -> Layout:
    return layout_of(provisioner.body, _SCHEMAS[provisioner.type])


def connection_layout(connection: Body) -> Layout:
    return layout_of(connection, _CONNECTION)


def awaiting_layouts(resource: Resource) -> Iterator[Layout]:
    """The bodies whose references a resource waits for: its connection's, even if nothing uses that."""
    yield from (provisioner_layout(each) for each in resource.provisioners if not each.on_destroy)
    connections = (resource.connection, *(each.connection for each in resource.provisioners))
    yield from map(connection_layout, filter(None, connections))


def refusals(provisioner: Provisioner, config: Value) -> Iterator[Diagnostic]:
    """What is not known counts as given."""
    given = {
        name
        for name in _SCHEMAS[provisioner.type].attributes
        if not (config.is_known and config.attributes[name].is_null)
    }
    if provisioner.type == "remote-exec" and len(given) != 1:
        detail = "Give exactly one of inline, script and scripts."
        yield error("Invalid remote-exec provisioner configuration", detail, None)
    elif provisioner.type == "file" and {"source", "content"} <= given:
        yield error("Cannot set both 'source' and 'content'", "A file comes from one of the two.", None)
    elif provisioner.type == "file" and given.isdisjoint({"source", "content"}):
        yield error("Must provide one of 'source' or 'content'", "A file comes from one of the two.", None)
