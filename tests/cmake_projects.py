"""Small CMake projects, configured and built by the real tools."""

import functools
import json
import shutil
import subprocess
import textwrap

import pytest
from msgspec.structs import replace
from projects import invoke

from ck_advisor.propose.build.kinds import BUILD_KINDS

COMPILERS = {"clang": "clang++-19", "gcc": "g++"}
both = pytest.mark.parametrize("compiler", list(COMPILERS))
SHARED = "#pragma once\n#include <utility>\n"


def priced(run_step):
    """In place of the clock: a compile costs by what it has to read and to instantiate."""

    @functools.wraps(run_step)
    def run(job, workspace):
        built, step = run_step(job, workspace), job.step
        rest = 0.05 if step.holder else 0.2 if step.new_files else 0.3 if step.header else 1
        seconds = 0.1 * len(step.members) + rest
        header = built.header and replace(built.header, cpu_seconds=1.0)
        return replace(built, outcome=replace(built.outcome, cpu_seconds=seconds), header=header, link_seconds=0)

    return run


def programs(count, body, header=SHARED):
    files = {
        f"t/t{n}.cpp": f'#include "../shared.hpp"\nextern "C" int printf(const char*, ...);\n{body(n)}\n'
        for n in range(count)
    }
    lists = "".join(f"add_executable(t{n} t{n}.cpp)\r\n" for n in range(count))
    return {**files, "shared.hpp": header, "t/CMakeLists.txt": lists}


def run(*command, cwd):
    done = subprocess.run(list(map(str, command)), cwd=cwd, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


class CMakeProject:
    def __init__(self, root, lists, files, compiler="clang", flags=(), cmake="cmake"):
        program = COMPILERS.get(compiler, compiler)
        if not shutil.which(cmake) or not shutil.which(program):
            pytest.skip(f"{cmake} or {program} is not installed")
        self.root, self.cmake, self.out = root, cmake, root.parent / "run"
        opening = "cmake_minimum_required(VERSION 3.18)\nproject(shop CXX)\n"
        for name, text in {"CMakeLists.txt": opening + lists, **files}.items():
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            (root / name).write_bytes(text.encode())
        settings = [f"-DCMAKE_CXX_COMPILER={program}", "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON", *flags]
        run(cmake, "-S", ".", "-B", "build", *settings, cwd=root)

    def cli(self, *arguments):
        return invoke(*arguments, cwd=self.root)

    def advise(self, *flags, rewrites=False):
        """What it printed, and its summary. Seeking rewrites takes much of a test's time."""
        if not rewrites and "--only" not in flags:
            flags = (*flags, "--only", ",".join(each.name for each in BUILD_KINDS))
        done = self.cli("advise", "-p", "build", "--root", ".", "--out", self.out, "-j", 1, *flags)
        assert done.returncode == 0, done.stderr
        return done.stdout + done.stderr, json.loads((self.out / "summary.json").read_text())

    def verify(self, lines, new_files=None):
        """The verdict on adding these to CMakeLists.txt, and the new files."""
        old = (self.root / "CMakeLists.txt").read_text().splitlines()
        added = "".join(f"+{line}\n" for line in lines.splitlines())
        patch = self.root.parent / "change.patch"
        patch.write_text(
            f"--- a/CMakeLists.txt\n+++ b/CMakeLists.txt\n@@ -{len(old)},1 +{len(old)},{added.count(chr(10)) + 1} @@\n"
            f" {old[-1]}\n{added}"
            + "".join(
                f"--- /dev/null\n+++ b/{name}\n@@ -0,0 +1,{len(text.splitlines())} @@\n{textwrap.indent(text, '+')}\n"
                for name, text in (new_files or {}).items()
            )
        )
        return json.loads(self.cli("verify", patch, "-p", "build", "--root", ".", "--json").stdout)

    def built(self, *programs):
        """What they print."""
        run(self.cmake, "--build", "build", cwd=self.root)
        return [run(self.root / "build" / each, cwd=self.root) for each in programs]

    def contents(self):
        return {path: path.read_bytes() for path in self.root.rglob("*") if path.is_file()}
