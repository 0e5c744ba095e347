"""Our own view of libclang's cursors, as plain records."""

import msgspec


class Node(msgspec.Struct, omit_defaults=True):
    """A declaration, or a part of one, at bytes [start, end) of `file`.

    Kinds of declaration: namespace, class, function, constructor, alias, variable, field, enum, enumerator.
    Kinds of part: type-parameter, value-parameter, template-parameter, parameter, base.
    `scope` holds the names around it as a trace prints them: without inline and anonymous namespaces.
    """

    kind: str
    name: str
    file: str
    start: int
    end: int
    name_at: int
    scope: tuple[str, ...] = ()
    children: list["Node"] = []
    is_public: bool = True
    is_inline: bool = False
    is_friend: bool = False
