"""The messages of Terraform's plugin protocol 6, with only the fields that a stand-in reads or writes."""

from typing import Any

from google.protobuf import descriptor_pb2, descriptor_pool, message_factory

SERVICE = "/tfplugin6.Provider/"
NESTING_MODES = {"single": 1, "list": 2, "set": 3, "map": 4, "group": 5}

# Each field is `[repeated] TYPE NAME NUMBER`. On the wire, a map is repeated entries and an enum a number.
_DECLARATIONS = {
    "Empty": "",
    "DynamicValue": "bytes msgpack 1",
    "RawState": "bytes json 1",
    "PathStep": "string attribute_name 1",
    "AttributePath": "repeated PathStep steps 1",
    "Schema": "int64 version 1, Block block 2",
    "Block": "repeated Attribute attributes 2, repeated NestedBlock block_types 3, bool deprecated 6",
    "Attribute": """string name 1, bytes type 2, bool required 4, bool optional 5, bool computed 6,
        bool sensitive 7, bool deprecated 9, NestedType nested_type 10, bool write_only 11""",
    "NestedBlock": "string type_name 1, Block block 2, int64 nesting 3, int64 min_items 4, int64 max_items 5",
    "NestedType": "repeated Attribute attributes 1, int64 nesting 3",
    "Parameter": "string name 1, bytes type 2, bool allow_null_value 3",
    "Return": "bytes type 1",
    "Function": """repeated Parameter parameters 1, Parameter variadic_parameter 2, Return returns 3,
        string deprecation_message 7""",
    "SchemaEntry": "string key 1, Schema value 2",
    "FunctionEntry": "string key 1, Function value 2",
    "Capabilities": "bool get_provider_schema_optional 2",
    "ImportedResource": "string type_name 1, DynamicValue state 2, bytes private 3",
    "GetProviderSchemaResponse": """Schema provider 1, repeated SchemaEntry resource_schemas 2,
        repeated SchemaEntry data_source_schemas 3, Schema provider_meta 5, Capabilities capabilities 6,
        repeated FunctionEntry functions 7, repeated SchemaEntry ephemeral_resource_schemas 8""",
    "GetFunctionsResponse": "repeated FunctionEntry functions 1",
    "UpgradeResourceStateRequest": "string type_name 1, RawState raw_state 3",
    "UpgradeResourceStateResponse": "DynamicValue upgraded_state 1",
    "ReadResourceRequest": "DynamicValue current_state 2, bytes private 3",
    "ReadResourceResponse": "DynamicValue new_state 1, bytes private 3",
    "PlanResourceChangeRequest": """string type_name 1, DynamicValue prior_state 2, DynamicValue config 4,
        bytes prior_private 5""",
    "PlanResourceChangeResponse": """DynamicValue planned_state 1, repeated AttributePath requires_replace 2,
        bytes planned_private 3""",
    "ApplyResourceChangeRequest": """string type_name 1, DynamicValue prior_state 2,
        DynamicValue planned_state 3, DynamicValue config 4, bytes planned_private 5""",
    "ApplyResourceChangeResponse": "DynamicValue new_state 1, bytes private 2",
    "ImportResourceStateRequest": "string type_name 1, string id 2",
    "ImportResourceStateResponse": "repeated ImportedResource imported_resources 1",
    "ReadDataSourceRequest": "string type_name 1, DynamicValue config 2",
    "ReadDataSourceResponse": "DynamicValue state 1",
    "OpenEphemeralResourceRequest": "string type_name 1, DynamicValue config 2",
    "OpenEphemeralResourceResponse": "DynamicValue result 3",
    "CallFunctionRequest": "string name 1, repeated DynamicValue arguments 2",
    "CallFunctionResponse": "DynamicValue result 1",
}


def _message_classes() -> dict[str, Any]:
    field = descriptor_pb2.FieldDescriptorProto
    file = descriptor_pb2.FileDescriptorProto(name="standin.proto", syntax="proto3")
    for message_name, fields in _DECLARATIONS.items():
        message = file.message_type.add(name=message_name)
        for *repeated, type_, name, number in (each.split() for each in fields.split(",") if each):
            label = field.LABEL_REPEATED if repeated else field.LABEL_OPTIONAL
            added = message.field.add(name=name, number=int(number), label=label)
            if type_ in _DECLARATIONS:
                added.type, added.type_name = field.TYPE_MESSAGE, f".{type_}"
            else:
                added.type = getattr(field, f"TYPE_{type_.upper()}")
    pool = descriptor_pool.DescriptorPool()
    pool.AddSerializedFile(file.SerializeToString())
    return {name: message_factory.GetMessageClass(pool.FindMessageTypeByName(name)) for name in _DECLARATIONS}


_CLASSES = _message_classes()


def parse_request(method: str, data: bytes) -> Any:
    return _CLASSES.get(f"{method}Request", _CLASSES["Empty"]).FromString(data)


def serialize_response(method: str, fields: dict[str, Any]) -> bytes:
    return bytes(_CLASSES[f"{method}Response"](**fields).SerializeToString())
