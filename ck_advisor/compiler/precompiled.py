"""Precompiled headers. A worker compiles each once, and keeps it for the compiles that use it."""

import dataclasses
import os
import time
from contextlib import AbstractContextManager
from functools import partial
from pathlib import Path

import msgspec

from ck_advisor.compiler.cache import changed_since
from ck_advisor.compiler.flags import Option
from ck_advisor.compiler.process import Workspace
from ck_advisor.compiler.stage import Stage
from ck_advisor.compiler.units import Pass
from ck_advisor.edits.snapshot import Snapshot

FILE_NAME = "precompiled.hpp"
HOLDING_CODE, WITH_ITS_CODE = "-fpch-codegen", ("-Xclang", "-building-pch-with-obj")


class Header(msgspec.Struct, frozen=True):
    """It is compiled with the flags of `pass_`. Each of `includes` is a name in <>, or a whole path in quotes.

    CMake makes it a system header, and has clang instantiate its templates in it. `files` has the text of those
    includes that a change adds, by their paths from the root. If it `holds_code`, its users leave its inline functions
    and instantiations to one source, which is compiled with WITH_ITS_CODE.
    """

    includes: tuple[str, ...]
    pass_: Pass
    is_system: bool = True
    instantiates: bool = True
    files: tuple[tuple[str, bytes], ...] = ()
    holds_code: bool = False

    @classmethod
    def of(cls, includes: tuple[str, ...], like: Pass, is_system: bool = True, instantiates: bool = True) -> "Header":
        """With the flags of any of its sources, so that it is the same whichever that is."""
        flags = Pass("a precompiled header", "", like.directory, like.compiler, like.options, like.side, like.arch)
        return cls(includes, flags, is_system, instantiates)


def as_built(pass_: Pass) -> tuple[Pass, Header | None]:
    """With the build's own precompiled header taken out of its options. HIP has no one header for all passes."""
    if not pass_.precompiled or pass_.side:
        return pass_, None
    plain = pass_.with_options(each for each in pass_.options if each != ("-include", pass_.precompiled))
    is_cmakes = os.path.basename(pass_.precompiled) == "cmake_pch.hxx"
    return plain, Header.of((f'"{pass_.precompiled}"',), plain, is_system=False, instantiates=is_cmakes)


def making_flags(side: str) -> list[str]:
    """Clang's driver knows no HIP header, so its front end is told to write one."""
    return ["-S", "-Xclang", "-emit-pch"] if side else ["-x", "c++-header", "-c"]


class Precompiled:
    """`outcome` is that of its own compile. In its diagnostics, line N of FILE_NAME is the Nth include."""

    def __init__(self, header: Header, snapshot: Snapshot, workspace: Workspace, folder: Path) -> None:
        self._made_ns, self._snapshot, self.folder = time.time_ns(), snapshot, str(folder)
        self._stage = stage = Stage(header.pass_, snapshot, dataclasses.replace(workspace, folder=folder).part())
        self._file, self._is_clang = stage.workspace.folder / FILE_NAME, header.pass_.compiler.is_clang
        names = (name if name[0] == "<" else f'"{stage.overlay.path(name[1:-1])}"' for name in header.includes)
        self._file.write_bytes(os.fsencode("".join(f"#include {name}\n" for name in names)))
        self._outer = stage.workspace.folder / "outer.hpp"  # the pragma counts only in a file that is included
        pragma = "#pragma GCC system_header\n" if header.is_system else ""
        (inner := stage.workspace.folder / "inner.hpp").write_text(f'{pragma}#include "{FILE_NAME}"\n')
        self._outer.write_text(f'#include "{inner.name}"\n')
        mode = [*making_flags(header.pass_.side), "-o", f"{self._outer}.{'pch' if self._is_clang else 'gch'}"]
        mode += ["-Xclang", "-fpch-instantiate-templates"] if self._is_clang and header.instantiates else []
        mode += [HOLDING_CODE] if header.holds_code else []
        mode += ["-ferror-limit=0"] if self._is_clang else []
        self.outcome = stage.compile(mode, str(self._outer))

    def is_current(self) -> bool:
        return not changed_since(self.outcome.read, self._made_ns)

    def stage(self, pass_: Pass, workspace: Workspace) -> Stage:
        """With the same overlay, since a compiler knows a file that it has read by where that lay."""
        uses: list[Option] = [("-include", str(self._outer)), ("-Werror=invalid-pch",)]
        if self._is_clang:
            uses = [("-Xclang", "-include-pch"), ("-Xclang", f"{self._outer}.pch")]
        return Stage(pass_.with_options([*uses, *pass_.options]), self._snapshot, workspace, self._stage.overlay)


def precompiled(header: Header, snapshot: Snapshot, workspace: Workspace) -> AbstractContextManager[Precompiled]:
    make = partial(Precompiled, header, snapshot, workspace)
    return workspace.shelf.borrow(msgspec.msgpack.encode((header, snapshot)), make, Precompiled.is_current)
