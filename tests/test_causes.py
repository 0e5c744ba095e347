"""The tree from a line or a kernel down to what it instantiates."""

import csv
import io

from made_traces import analyzed, event, invoke, write_trace
from projects import HIP_PRELUDE
from test_commands import SUM

from ck_advisor.session.causes import causes_of

DECLARATION = "ParseDeclarationOrFunctionDefinition"
SOURCE = f"""\
{HIP_PRELUDE}#include "lib.hpp"
template <int... Ns> struct row : row<1, Ns...> {{}};
template <int... Ns> struct row<1, 1, 1, 1, 1, 1, 1, 1, 1, 1, Ns...> {{}};
row<2> first;
template <int N> HD int work() {{ return sizeof(row<N>) + sizeof(row<N, N>); }}
template <int N> KERNEL void run(int* out) {{ *out = work<N>(); }}
void* launched = reinterpret_cast<void*>(run<7>);
"""


def tree(rows):
    return [(row.depth, row.name, row.count, row.inclusive_us) for row in rows]


def test_a_line_leads_to_what_it_asks_for_and_mere_ways_there_are_left_out(tmp_path):
    events = [
        event("/src/a.cpp:7:1 <Spelling=/src/b.hpp:1:1>", 0, 520, DECLARATION),
        *(event("table<1>", 10, 500), event("layer<1>", 20, 300), event("sort<1>", 25, 290)),
        *(event("sort<0>", 30, 100), event("find<1>", 350, 100), event("tiny<1>", 460, 5)),
        *(event("main_loop<1>", 600, 200, "InstantiateFunction"), event("sort<2>", 610, 50)),
    ]
    for name in ("a", "b"):
        write_trace(tmp_path / f"traces/{name}.json", *events)
    found = analyzed(tmp_path / "traces")
    assert tree(found.causes) == [
        (0, "/src/a.cpp:7", 12, 1000),
        (1, "table", 12, 1000),
        (2, "sort", 4, 580),
        (2, "find", 2, 200),
        (0, "main_loop", 4, 400),
        (1, "sort", 2, 100),
    ]
    assert {frame.name for frame in found.statistics.template_frames if frame.parent < 0} == {"table", "main_loop"}
    shown = invoke("analyze", tmp_path / "traces", "--table", "causes", "--top", 4).stdout
    assert ("(4 of 6)" in shown, "· · sort" in shown, "main_loop" in shown, "find" in shown) == (
        True,
        True,
        True,
        False,
    )


def test_a_kernels_body_is_never_emitted_by_the_host_pass(make_project, tmp_path):
    project = make_project({"lib.hpp": SUM, "use.cpp": SOURCE}, hip=True)
    line = f"use.cpp:{SOURCE.splitlines().index('row<2> first;') + 1}"
    session = project.session()
    for pass_, traced in session.baseline.traces.items():
        is_emitted = pass_.side == "device"
        assert [
            (e.depth, e.name, e.kind, e.count, e.is_emitted) for e in causes_of(pass_, traced, project.snapshot())
        ] == [
            (0, "run", "kernel", 24, is_emitted),
            (1, "row", "template", 22, is_emitted),
            (0, line, "line", 11, True),
            (1, "row", "template", 11, True),
        ]


def test_traces_show_a_kernel_by_its_stub(tmp_path):
    body = event("lib::run<1>", 10, 300, "InstantiateFunction"), event("lib::row<1>", 20, 100)
    stub = event("", 500, 400, "Backend"), event("_ZN3lib18__device_stub__runILi1EEEvPi", 510, 50, "OptFunction")
    write_trace(tmp_path / "traces/a.cpp-host.json", *body, *stub)
    write_trace(tmp_path / "traces/a.cpp-gfx90a.json", *body)
    table = invoke("analyze", tmp_path / "traces", "--table", "causes", "--csv").stdout
    assert {(row["pass"], row["kind"], row["is_emitted"]) for row in csv.DictReader(io.StringIO(table))} == {
        *(("host", kind, "False") for kind in ("kernel", "template")),
        *(("gfx90a", kind, "True") for kind in ("kernel", "template")),
    }
