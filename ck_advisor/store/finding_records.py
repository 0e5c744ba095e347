"""A finding."""

from enum import StrEnum

import msgspec


class Topic(StrEnum):
    INCLUDE = "include"
    DUPLICATES = "duplicates"
    DISABLED = "if-0"
    UNUSED = "unused-template"
    UNBUILT = "unbuilt-source"
    EXTERN = "extern-template"
    PRECOMPILE = "precompiled-header"

    @property
    def needs_traces(self) -> bool:
        return self not in (Topic.DUPLICATES, Topic.DISABLED, Topic.UNBUILT)


class Finding(msgspec.Struct, frozen=True):
    """`saving` says in words what acting on it saves. `saves_us` is a bound, over the sources that were traced.

    `line` is in the first of `files`. `chain` leads from a source to a header. `varies` holds, for each token that
    differs within a group, its text in each of `files`. It has a `candidate`, by its id, or a reason for `no_patch`.
    """

    kind: Topic
    title: str
    evidence: str
    saving: str
    saves_us: int = 0
    saves_lines: int = 0
    files: tuple[str, ...] = ()
    line: int = 0
    chain: tuple[str, ...] = ()
    varies: tuple[tuple[str, ...], ...] = ()
    candidate: str = ""
    no_patch: str = ""

    def unpatched(self, why: str) -> "Finding":
        return msgspec.structs.replace(self, no_patch=why)
