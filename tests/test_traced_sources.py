"""Choosing sources and hotspots from a build's own traces."""

import subprocess

import pytest
from made_traces import EVERY_EVENT, SOURCES, analyzed, event, write_trace

from ck_advisor.errors import InputError
from ck_advisor.events import Notice
from ck_advisor.search.traced_sources import traced_sources


def choose(project, folder, told=None):
    build = project.build()
    chosen = traced_sources(folder, build, ([] if told is None else told).append)
    return [build.name_of(each.entry) for each in chosen.choices], chosen


def test_a_builds_own_traces_with_relative_definitions(make_project):
    project = make_project({**SOURCES, "untraced.cpp": ""})
    for name in ("small", "large"):
        compiler = project.build().database.entries[0].arguments[:-4]
        flags = ["-std=c++17", *EVERY_EVENT, "-Xclang", "-ftime-trace-verbose", "-c", f"../{name}.cpp"]
        subprocess.run([*compiler, *flags], cwd=project.build_folder, check=True)
    names, chosen = choose(project, project.build_folder)
    assert sorted(names) == ["large.cpp", "small.cpp"]
    chain = next(each for each in chosen.hotspots if each.name == "chain")
    assert (chain.count, chain.file, chain.line) == (940, str(project.root / "lib.hpp"), 2)


def test_the_traces_of_profile(make_project, tmp_path):
    project = make_project({"lib.hpp": SOURCES["lib.hpp"], "x/a.cpp": SOURCES["large.cpp"], "y/a.cpp": ""}, hip=True)
    assert project.cli("profile", "--out", "run").returncode == 0
    (tmp_path / "run/traces").rename(tmp_path / "traces")
    names, chosen = choose(project, tmp_path / "traces")
    assert names == ["x/a.cpp", "y/a.cpp"]
    assert {row.name: row.traces for row in analyzed(tmp_path / "traces").passes} == {"host": 2, "gfx90a": 2}
    assert chosen.hotspots[0].costliest_pass in ("x/a.cpp (host)", "x/a.cpp (gfx90a)")


def test_traces_that_name_no_source_are_matched_by_their_paths(make_project, tmp_path):
    project = make_project(dict.fromkeys(["x/a.cpp", "y/a.cpp", "b.cpp", "long-b.cpp", "c.cpp"], ""))
    costs = {
        "CMakeFiles/t.dir/x/a.cpp.json": 30,
        "CMakeFiles/t.dir/y/a.cpp.json": 20,
        "CMakeFiles/t.dir/y/a-hip-amdgcn-amd-amdhsa-gfx90a.json": 20,
        "long-b.json": 50,
        "a.json": 99,
    }
    for name, cost in costs.items():
        write_trace(tmp_path / "moved" / name, event("t<>", 1, cost))
    write_trace(tmp_path / "moved" / "hashed.json", event("t<>", 1, 5), event("/other/c.cpp", 9, 1, "OptModule"))
    told = []
    assert choose(project, tmp_path / "moved", told)[0] == ["long-b.cpp", "y/a.cpp", "x/a.cpp", "c.cpp"]
    assert told[-1] == Notice(f"Not of one source in the compile database: {tmp_path / 'moved' / 'a.json'}")


def test_a_source_that_is_built_twice_is_matched_by_its_object_file(make_project):
    project = make_project({"a.cpp": ""})
    project.write_database(
        {"directory": str(project.build_folder), "file": "../a.cpp", "command": f"c++ -c ../a.cpp -o {way}/a.o"}
        for way in ("debug", "release")
    )
    for way, cost in (("debug", 5), ("release", 9)):
        write_trace(project.build_folder / way / "a.json", event("t<>", 1, cost), event("../a.cpp", 20, 1, "OptModule"))
    entries = [each.entry for each in choose(project, project.build_folder)[1].choices]
    assert [entry.words()[-1] for entry in entries] == ["release/a.o", "debug/a.o"]


def test_traces_that_cannot_guide_are_refused(make_project, tmp_path):
    project = make_project({"a.cpp": ""})
    with pytest.raises(InputError, match="-ftime-trace"):
        choose(project, project.build_folder)
    write_trace(tmp_path / "traces" / "stranger.json", event("t<>", 1, 5))
    with pytest.raises(InputError, match="of the same build"):
        choose(project, tmp_path / "traces")
    write_trace(tmp_path / "traces" / "a.json")
    with pytest.raises(InputError, match="no template instantiation"):
        choose(project, tmp_path / "traces")
