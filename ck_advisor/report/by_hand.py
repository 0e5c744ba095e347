"""Writes the precompiled headers that a build without CMake has to wire in by hand."""

import os
import textwrap
from pathlib import Path

from ck_advisor.edits.writing import write_whole
from ck_advisor.figures import one_line
from ck_advisor.store.records import ToWireIn

BY_HAND = "by-hand"


def write_headers(found: ToWireIn | None, root: str, out: Path) -> None:
    for earlier in (out / BY_HAND).glob("precompiled-*.hpp"):
        earlier.unlink()
    if not found:
        return
    for number, (includes, sources) in enumerate(found.headers, 1):
        name = f"precompiled-{number}.hpp"
        making, using = f"-x c++-header -c {name} -o {name}.gch", f"-include {name} -Winvalid-pch"
        if found.is_clang:
            making = f"-x c++-header -fpch-instantiate-templates -c {name} -o {name}.pch"
            using = f"-include-pch {name}.pch"
        listed = ", ".join(map(one_line, sources)) + "."
        text = [
            "Put this file in the project's top folder. Compile it with the flags of its sources, and:",
            f"  {making}",
            "Then give these sources one more flag, ahead of any other -include:",
            f"  {using}",
            *textwrap.wrap(listed, 110, break_long_words=False, break_on_hyphens=False),
        ]
        names = (each if each[0] == "<" else f'"{os.path.relpath(each[1:-1], root)}"' for each in includes)
        (out / BY_HAND).mkdir(exist_ok=True)
        lines = [*(f"// {line}" for line in text), *(f"#include {each}" for each in names), ""]
        write_whole(out / BY_HAND / name, os.fsencode("\n".join(lines)))
