"""Writes the precompiled headers that HIP sources, or a build without CMake, have to wire in by hand."""

import os
import textwrap
from pathlib import Path

from ck_advisor.compiler.precompiled import making_flags
from ck_advisor.edits.writing import write_whole
from ck_advisor.figures import one_line
from ck_advisor.store.records import HeaderToWireIn, ToWireIn

BY_HAND = "by-hand"


def write_headers(found: ToWireIn | None, root: str, out: Path) -> None:
    for earlier in (out / BY_HAND).glob("precompiled-*.hpp"):
        earlier.unlink()
    if not found:
        return
    for number, header in enumerate(found.headers, 1):
        name = f"precompiled-{number}.hpp"
        making, using = _flags(header, name, found.is_clang)
        listed = ", ".join(map(one_line, header.sources)) + "."
        but = ", less --offload-arch" if header.side else ""
        text = [
            f"Put this file in the project's top folder. Compile it with the flags of its sources{but}, and:",
            f"  {making}",
            "Then give these sources this, with the file's whole path, ahead of any other -include:",
            f"  {using}",
            *textwrap.wrap(listed, 110, break_long_words=False, break_on_hyphens=False),
        ]
        names = (each if each[0] == "<" else f'"{os.path.relpath(each[1:-1], root)}"' for each in header.includes)
        (out / BY_HAND).mkdir(exist_ok=True)
        lines = [*(f"// {line}" for line in text), *(f"#include {each}" for each in names), ""]
        write_whole(out / BY_HAND / name, os.fsencode("\n".join(lines)))


def _flags(header: HeaderToWireIn, name: str, is_clang: bool) -> tuple[str, str]:
    """To make it, and to use it."""
    making = " ".join(making_flags(header.side))
    if header.side:
        making = f"-x hip --cuda-{header.side}-only --offload-arch={header.arch} {making} -Xclang"
        where = "host" if header.side == "host" else header.arch
        return f"{making} -fpch-instantiate-templates {name} -o {name}.pch", f"-Xarch_{where} -include{name}"
    if is_clang:
        return f"{making} -fpch-instantiate-templates {name} -o {name}.pch", f"-include-pch {name}.pch"
    return f"{making} {name} -o {name}.gch", f"-include {name} -Winvalid-pch"
