"""Lays out the bundled library as a project of its own."""

import json
import shutil
from pathlib import Path

from ck_advisor.compiler.toolchain import bundled_program

_LIBRARY = Path(__file__).parents[1] / "demo"


def lay_out_demo(project: Path) -> Path:
    """Gives the build folder. The project is compiled by the clang that comes with ck-advisor."""
    project = project.resolve()
    shutil.copytree(_LIBRARY, project, dirs_exist_ok=True, copy_function=shutil.copyfile)
    build = project / "build"
    build.mkdir(exist_ok=True)
    flags = ["-std=c++17", "-O2", "-Wall", "-Wextra", "-Werror", f"-I{project / 'include'}"]
    entries = [
        {"directory": str(build), "file": str(source), "arguments": [*bundled_program(), *flags, "-c", str(source)]}
        for source in sorted(project.glob("src/*.cpp"))
    ]
    (build / "compile_commands.json").write_text(json.dumps(entries, indent=2))
    return build
