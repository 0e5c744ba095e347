"""Traces for the tests: written event by event, or by a real compiler."""

import json
import subprocess

from click.testing import CliRunner
from projects import CLANG

from ck_advisor.cli.main import main
from ck_advisor.traces.analysis import Traces

LIBRARY = """\
#pragma once
template <int N> struct chain : chain<N - 1> { static constexpr int value = N; };
template <> struct chain<0> { static constexpr int value = 0; };
inline int in_header = chain<3>::value;
template <int N> struct user : chain<N> {};
template <class T> int shared(T) { return user<40>::value; }
"""
SOURCES = {
    "lib.hpp": LIBRARY,
    "small.cpp": '#include "lib.hpp"\nint small() { return shared(1); }\n',
    "large.cpp": '#include "lib.hpp"\nint large() { return shared(1) + user<900>::value; }\n',
}
EVERY_EVENT = ["-ftime-trace", "-ftime-trace-granularity=0"]


def event(name, start, length, kind="InstantiateClass"):
    return {"pid": 1, "ph": "X", "name": kind, "ts": start, "dur": length, "args": {"detail": name}}


def include(name, start, length):
    """As clang 19 and later write it."""
    begin = {"pid": 1, "ph": "b", "name": "Source", "ts": start, "args": {"detail": name}}
    return [begin, {"pid": 1, "ph": "e", "name": "Source", "ts": start + length}]


def total(kind, count, length):
    return {"pid": 1, "ph": "X", "name": f"Total {kind}", "ts": 0, "dur": length, "args": {"count": count}}


def trace_text(*events, length=1000):
    whole = [event("", 0, length, "Frontend"), event("", 0, length, "ExecuteCompiler")] if length else []
    return json.dumps({"traceEvents": [*events, *whole]}, separators=(",", ":"), ensure_ascii=False)


def write_trace(path, *events, length=1000):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(trace_text(*events, length=length))
    return path


def compile_sources(folder, flags=EVERY_EVENT, compiler=CLANG):
    """Leaves the traces in folder/build, which it returns."""
    (folder / "build").mkdir(parents=True)
    for name, text in SOURCES.items():
        (folder / name).write_text(text)
    for name in ("small.cpp", "large.cpp"):
        command = [*compiler, "-std=c++17", "-O1", *flags, "-c", folder / name, "-o", f"{name}.o"]
        subprocess.run(command, cwd=folder / "build", check=True)
    return folder / "build"


def analyzed(*paths):
    return Traces(paths, 1).analyze()


def figures(rows):
    return {row.name: (row.count, row.self_us, row.inclusive_us) for row in rows}


def invoke(*arguments):
    """The command line in this process, which spares each test the interpreter's start."""
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
