"""The table of built-in functions."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

from reference_impl.changes import functions as changes
from reference_impl.changes import opentofu
from reference_impl.expressions.scope import Signature, Unevaluated
from reference_impl.functions import (
    conversions,
    crypto,
    deferred,
    files,
    hashes,
    mappings,
    marks,
    networks,
    numeric,
    paths,
    retired,
    searching,
    sequences,
    set_algebra,
    strings,
    templates,
)
from reference_impl.functions.dates import arithmetic, layouts
from reference_impl.functions.declaration import Function
from reference_impl.functions.encodings import (
    binary,
    charsets,
    csv_text,
    json_text,
    yaml_reading,
    yaml_writing,
)
from reference_impl.functions.environment import Environment
from reference_impl.functions.formatting import rendering
from reference_impl.functions.regexes import searching as regexes
from reference_impl.releases import DEFAULT_RELEASE, Release
from reference_impl.values.value import Value

_FUNCTIONS = (
    conversions.tobool,
    conversions.tolist,
    conversions.tomap,
    conversions.tonumber,
    conversions.toset,
    conversions.tostring,
    crypto.uuid,
    crypto.uuidv5,
    crypto.bcrypt,
    crypto.rsadecrypt,
    arithmetic.timestamp,
    arithmetic.plantimestamp,
    arithmetic.timeadd,
    arithmetic.timecmp,
    layouts.formatdate,
    deferred.try_,
    deferred.can,
    deferred.convert,
    binary.base64encode,
    binary.base64decode,
    binary.base64gzip,
    binary.base64gunzip,
    binary.urlencode,
    binary.urldecode,
    charsets.textencodebase64,
    charsets.textdecodebase64,
    csv_text.csvdecode,
    json_text.jsonencode,
    json_text.jsondecode,
    yaml_reading.yamldecode,
    yaml_writing.yamlencode,
    files.file,
    files.filebase64,
    files.fileexists,
    files.fileset,
    rendering.format_,
    rendering.formatlist,
    hashes.md5,
    hashes.filemd5,
    hashes.sha1,
    hashes.filesha1,
    hashes.sha256,
    hashes.filesha256,
    hashes.sha512,
    hashes.filesha512,
    hashes.base64sha256,
    hashes.filebase64sha256,
    hashes.base64sha512,
    hashes.filebase64sha512,
    mappings.keys,
    mappings.values,
    mappings.lookup,
    mappings.merge,
    mappings.transpose,
    mappings.zipmap,
    marks.sensitive,
    marks.nonsensitive,
    marks.issensitive,
    marks.ephemeralasnull,
    networks.cidrcontains,
    networks.cidrhost,
    networks.cidrnetmask,
    networks.cidrsubnet,
    networks.cidrsubnets,
    numeric.abs_,
    numeric.ceil,
    numeric.floor,
    numeric.signum,
    numeric.log,
    numeric.pow_,
    numeric.max_,
    numeric.min_,
    numeric.parseint,
    numeric.range_,
    numeric.sum_,
    paths.abspath,
    paths.basename,
    paths.dirname,
    paths.pathexpand,
    regexes.regex,
    regexes.regexall,
    regexes.replace,
    retired.list_,
    retired.map_,
    searching.alltrue,
    searching.anytrue,
    searching.coalesce,
    searching.coalescelist,
    searching.contains,
    searching.index,
    searching.matchkeys,
    searching.length,
    sequences.chunklist,
    sequences.compact,
    sequences.concat,
    sequences.distinct,
    sequences.element,
    sequences.flatten,
    sequences.one,
    sequences.reverse,
    sequences.slice_,
    sequences.sort,
    set_algebra.setunion,
    set_algebra.setintersection,
    set_algebra.setsubtract,
    set_algebra.setproduct,
    strings.upper,
    strings.lower,
    strings.title,
    strings.chomp,
    strings.trimspace,
    strings.trim,
    strings.trimprefix,
    strings.trimsuffix,
    strings.startswith,
    strings.endswith,
    strings.strcontains,
    strings.strrev,
    strings.substr,
    strings.split,
    strings.join,
    strings.indent,
    templates.templatefile,
    templates.templatestring,
)
_BY_NAME = {namespace + each.name: each for each in _FUNCTIONS for namespace in ("", "core::")}
_ADDED_BY = {
    "base64gunzip": opentofu.BASE64GUNZIP_FUNCTION,
    "cidrcontains": opentofu.CIDRCONTAINS_FUNCTION,
    "urldecode": opentofu.URLDECODE_FUNCTION,
    "convert": changes.CONVERT_FUNCTION,
    "ephemeralasnull": changes.EPHEMERALASNULL_FUNCTION,
    "issensitive": changes.ISSENSITIVE_FUNCTION,
    "templatestring": changes.TEMPLATESTRING_FUNCTION,
}
"""The functions that only some releases have."""
_REPLACED_BY = {
    "templatestring": (
        changes.TEMPLATESTRING_TAKES_ANY_EXPRESSION,
        templates.templatestring_of_any_expression,
    )
}
"""The functions that have other parameters in the releases with a change."""


def built_in(name: str, release: Release) -> Function | None:
    found = _BY_NAME.get(name)
    if found is None or (found.name in _ADDED_BY and not release.has(_ADDED_BY[found.name])):
        return None
    if found.name in _REPLACED_BY:
        change, replacement = _REPLACED_BY[found.name]
        return replacement if release.has(change) else found
    return found


@cache
def built_ins(release: Release = DEFAULT_RELEASE) -> Mapping[str, Function]:
    """All that a release has, for tools. Each is under its own name and its `core::` one."""
    return {name: found for name in _BY_NAME if (found := built_in(name, release))}


class Library(NamedTuple):
    """The built-in functions at work in one environment: what a Scope takes as its `functions`."""

    environment: Environment

    def signature(self, name: str) -> Signature | None:
        found = built_in(name, self.environment.release)
        return found and found.signature

    def call(self, name: str, arguments: Sequence[Value | Unevaluated]) -> Value:
        found = built_in(name, self.environment.release)
        assert found is not None
        self.environment.caller = self
        return found.call(arguments, self.environment)
