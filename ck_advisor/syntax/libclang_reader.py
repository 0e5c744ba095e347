"""Parses one translation unit with libclang. Runs as a process of its own, which a crash or a hang cannot outlive."""

import ctypes
import os
import sys
from functools import cache
from pathlib import Path
from typing import Any

import msgspec
from clang import cindex

from ck_advisor.edits.snapshot import Snapshot
from ck_advisor.syntax.nodes import Node

_KEEP_GOING = 0x200
_KINDS = {
    kind.value: name
    for name, kinds in {
        "namespace": ["NAMESPACE"],
        "class": ["STRUCT_DECL", "CLASS_DECL", "UNION_DECL", "CLASS_TEMPLATE", "CLASS_TEMPLATE_PARTIAL_SPECIALIZATION"],
        "function": ["FUNCTION_DECL", "CXX_METHOD", "FUNCTION_TEMPLATE", "CONVERSION_FUNCTION", "DESTRUCTOR"],
        "constructor": ["CONSTRUCTOR"],
        "alias": ["TYPEDEF_DECL", "TYPE_ALIAS_DECL", "TYPE_ALIAS_TEMPLATE_DECL"],
        "variable": ["VAR_DECL"],
        "field": ["FIELD_DECL"],
        "enum": ["ENUM_DECL"],
        "enumerator": ["ENUM_CONSTANT_DECL"],
        "type-parameter": ["TEMPLATE_TYPE_PARAMETER"],
        "value-parameter": ["TEMPLATE_NON_TYPE_PARAMETER"],
        "template-parameter": ["TEMPLATE_TEMPLATE_PARAMETER"],
        "parameter": ["PARM_DECL"],
        "base": ["CXX_BASE_SPECIFIER"],
        "friend": ["FRIEND_DECL"],
        "linkage": ["LINKAGE_SPEC"],
        "unexposed": ["UNEXPOSED_DECL"],
    }.items()
    for kind in (getattr(cindex.CursorKind, each) for each in kinds)
}
_CONCEPT = 604
_CONSTRUCTOR = cindex.CursorKind.CONSTRUCTOR.value
_HIDDEN = (cindex.AccessSpecifier.PRIVATE, cindex.AccessSpecifier.PROTECTED)


class Request(msgspec.Struct):
    source: str
    arguments: list[str]
    snapshot: Snapshot


def _kind(cursor: Any) -> str | None:
    """By number: `cursor.kind` raises for a kind that the bindings do not list."""
    return "variable" if cursor._kind_id == _CONCEPT else _KINDS.get(cursor._kind_id)


def _is_inline_namespace(cursor: Any) -> bool:
    ask = cindex.conf.lib.clang_Cursor_isInlineNamespace
    ask.argtypes, ask.restype = [cindex.Cursor], ctypes.c_uint
    return bool(ask(cursor))


def _scope(cursor: Any) -> tuple[str, ...]:
    names: list[str] = []
    while (cursor := cursor.semantic_parent) is not None:
        kind = _kind(cursor)
        is_named_namespace = kind == "namespace" and cursor.spelling and not _is_inline_namespace(cursor)
        if kind == "class" or is_named_namespace or (kind == "enum" and cursor.is_scoped_enum()):
            names.insert(0, cursor.spelling)
    return tuple(names)


_real_path = cache(os.path.realpath)


def _nodes(parent: Any, root: str) -> list[Node]:
    nodes = []
    variables = set()
    for cursor in parent.get_children():
        kind = _kind(cursor)
        if kind is None or (place := cursor.location).file is None:
            continue
        file = _real_path(place.file.name)
        if not file.startswith(root):
            continue
        if kind in ("friend", "linkage") or (kind == "unexposed" and not cursor.spelling):
            inner = _nodes(cursor, root)
            nodes += [msgspec.structs.replace(node, is_friend=kind == "friend") for node in inner]
            continue
        extent = cursor.extent
        node = Node(kind, cursor.spelling, file, extent.start.offset, extent.end.offset, place.offset)
        if kind == "unexposed":  # libclang has no kind for a variable template, and lists each instantiation too
            node.kind = "variable"
            if (file, node.name_at, node.name) in variables:
                continue
            variables.add((file, node.name_at, node.name))
        if not kind.endswith(("parameter", "base")):
            node.scope = _scope(cursor)
            node.children = _nodes(cursor, root)
        if kind == "function" and cindex.conf.lib.clang_getTemplateCursorKind(cursor) == _CONSTRUCTOR:
            node.kind = "constructor"
        if kind == "alias" and (named := [child for child in node.children if child.kind == "alias"]):
            node.name_at = named[0].name_at  # an alias template's own location is that of `using`
        if node.kind == "constructor" or node.name.startswith("~"):
            node.name = node.name.partition("<")[0]
        node.is_public = cursor.access_specifier not in _HIDDEN
        node.is_inline = kind == "namespace" and _is_inline_namespace(cursor)
        nodes.append(node)
    return nodes


def parse(request: Request) -> list[Node]:
    """The declarations under the root. Errors, such as those in a newer standard library, do not stop it."""
    snapshot = request.snapshot
    unsaved = [(snapshot.absolute(path), content or b"\n") for path, content in snapshot.files]
    options = cindex.TranslationUnit.PARSE_INCOMPLETE | _KEEP_GOING
    unit = cindex.Index.create().parse(request.source, request.arguments, unsaved, options)
    return _nodes(unit.cursor, os.path.join(snapshot.root, ""))


if __name__ == "__main__":
    try:
        parsed = parse(msgspec.msgpack.decode(Path(sys.argv[1]).read_bytes(), type=Request))
    except cindex.TranslationUnitLoadError:
        sys.exit("error: libclang does not accept this source's flags")
    Path(sys.argv[2]).write_bytes(msgspec.msgpack.encode(parsed))
