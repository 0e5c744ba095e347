"""The work that a build's sources take, in the form that is kept and compared."""

import msgspec

from ck_advisor.edits.revisions import Commit


class FamilyWork(msgspec.Struct, frozen=True):
    """`file` defines it, where the compiler says so."""

    count: int
    self_us: int
    file: str


class PassProfile(msgspec.Struct, frozen=True):
    """`files` are all that it read. A path under the root is given from there, so that checkouts can be compared."""

    label: str
    source: str
    compiler: str
    instantiations: int
    ast_bytes: int
    frontend_us: int
    families: dict[str, FamilyWork]
    files: tuple[str, ...]


class Profile(msgspec.Struct, frozen=True):
    root: str
    taken: str
    granularity_us: int
    passes: tuple[PassProfile, ...]
    commit: Commit | None = None
