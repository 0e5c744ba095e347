"""From a real configure to a patched project that builds, with each toolchain. `make test-toolchains` runs it."""

import json
import os
import subprocess
from pathlib import Path

import pytest
from cmake_projects import priced, run
from projects import invoke
from test_commands import FILES

from ck_advisor.compiler.steps import RunStep
from ck_advisor.search import build_changes

NEWEST = Path(__file__).parents[2] / ".toolchains"
CLANG, GCC, CMAKE = (str(NEWEST / each) for each in ("clang/bin/clang++", "gcc/bin/g++", "cmake/bin/cmake"))
PARTS = {f"part{n}.cpp": f"#include <utility>\nint part{n}() {{ return std::pair({n}, 0).first; }}\n" for n in range(3)}
MAIN = '#include "lib.hpp"\nint part2();\nint main() { return sum<1, 2>::value + part2() != 5; }\n'
SOURCES = ["main.cpp", "use.cpp", *PARTS]
SCRIPTS = {
    "CMakeLists.txt": "cmake_minimum_required(VERSION 3.20...4.0)\nproject(shop CXX)\n"
    f"add_executable(app {' '.join(SOURCES)})\ntarget_compile_features(app PRIVATE cxx_std_20)\n",
    "meson.build": "project('shop', 'cpp', default_options: ['cpp_std=c++20'])\n"
    f"executable('app', {SOURCES}, cpp_pch: 'pch/all.hpp')\n",
    "pch/all.hpp": "#include <utility>\n",
    "Makefile": f"build/app: {' '.join(f'build/{each}.o' for each in SOURCES)}\n\t$(CXX) $^ -o $@\n"
    "build/%.o: % lib.hpp\n\t$(CXX) $(CXXFLAGS) -std=c++17 -c $< -o $@\n",
    ".gitignore": "build/\n",
}


def with_cmake(cmake, generator, *flags):
    configure = [cmake, "-S", ".", "-B", "build", "-G", generator, "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON", *flags]
    return configure, [cmake, "--build", "build"], ["class-fold", "unity-batch"]


MESON = ["meson", "setup", "build"], ["ninja", "-C", "build"], ["class-fold"]
BEAR = ["bear", "--output", "build/compile_commands.json", "--", "make"], ["make"], ["class-fold"]
TOOLCHAINS = {
    "newest": (CLANG, with_cmake(CMAKE, "Ninja")),
    "clang 16, CMake 3.25, Make": ("clang++-16", with_cmake("cmake", "Unix Makefiles")),
    "clang 19, CMake 3.25, Ninja": ("clang++-19", with_cmake("cmake", "Ninja")),
    "GCC 12, CMake 4, Make": ("g++", with_cmake(CMAKE, "Unix Makefiles", "-DCMAKE_INTERMEDIATE_DIR_STRATEGY=SHORT")),
    "GCC 16, CMake 4, Ninja": (GCC, with_cmake(CMAKE, "Ninja")),
    "clang 19, Meson": ("clang++-19", MESON),
    "GCC 12, Meson": ("g++", MESON),
    "clang 19, Bear": ("clang++-19", BEAR),
    "hipcc, Bear": ("hipcc", BEAR),
}


@pytest.mark.parametrize("name", TOOLCHAINS)
def test_from_configure_to_a_patched_build(name, tmp_path, monkeypatch):
    compiler, (configure, build, offered) = TOOLCHAINS[name]
    root = tmp_path / "shop"
    for path, text in {**FILES, **PARTS, **SCRIPTS, "main.cpp": MAIN, "build/.keep": ""}.items():
        (root / path).parent.mkdir(parents=True, exist_ok=True)
        (root / path).write_text(text)
    monkeypatch.setenv("CXX", compiler)
    monkeypatch.setenv("CXXFLAGS", "--offload-arch=gfx90a" if compiler == "hipcc" else "")
    monkeypatch.setenv("HIP_PLATFORM", "amd")
    monkeypatch.setenv("PATH", f"{os.environ['PATH']}:{Path(CMAKE).parent}")
    monkeypatch.setattr(build_changes, "_LEAST_SECONDS", 0)
    monkeypatch.setattr(build_changes, "_LEAST_SHARE", 0)
    monkeypatch.setattr(RunStep, "run", priced(RunStep.run))
    subprocess.run(["git", "init", "-q"], cwd=root, check=True)
    run(*configure, cwd=root)
    choice = ["--target", "app"] if "CMake" in name else []
    for command in (["doctor"], ["advise", "-j", 1, "--max-pack", 100, "--only", ",".join(offered), *choice]):
        done = invoke(*command, "-p", "build", cwd=root)
        assert done.returncode == 0, done.stdout + done.stderr
    summary = json.loads((root / "ck-advisor-run/summary.json").read_text())
    assert [each["technique"] for each in summary["suggestions"]] == offered, done.stdout + done.stderr
    assert invoke("apply", "--all", cwd=root).returncode == 0
    assert "..." in (root / "lib.hpp").read_text().partition("value = N")[2]
    run(*build, cwd=root)
    run(root / "build/app", cwd=root)
