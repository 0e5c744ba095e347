"""What our own reader takes from a trace's bytes must be what a JSON decoder gives."""

import json
import posixpath
import random

import pytest
from made_traces import analyzed, event, include, total, trace_text, write_trace

from ck_advisor.traces import trace_file
from ck_advisor.traces.costs import read_costs
from ck_advisor.traces.trace_file import NotATrace

PARTS = ['"', "\\", "\\\\", "\n", "\0", "ü", "€", "😀", "/", '},{"pid":1}]', "x" * 7, "x" * 40]
OTHER_VALUES = [None, True, -1.5e-9, [], {}, [[{"a": "]"}], 2], {"name": "Frontend", "dur": "x"}]
LAYOUTS = [{"separators": (",", ":"), "ensure_ascii": False}, {"indent": "\t", "sort_keys": True}]


@pytest.mark.parametrize("piece_bytes", [97, 1 << 19])
@pytest.mark.parametrize("layout", LAYOUTS, ids=["as clang has it", "laid out and escaped"])
def test_any_layout_in_any_pieces(tmp_path, monkeypatch, layout, piece_bytes):
    monkeypatch.setattr(trace_file, "_PIECE_BYTES", piece_bytes)
    chance, events, expected = random.Random(0), [], {}
    for number in range(500):
        name, length = f"t{number}{''.join(chance.choices(PARTS, k=3))}.", chance.randrange(10**6)
        own = event(name, number * 10**13, chance.choice([int, float, str])(length)) | {
            "more": chance.choice(OTHER_VALUES)
        }
        events.append(dict(chance.sample(list(own.items()), len(own))))
        expected[name] = length
    (trace := tmp_path / "a.json").write_text(
        json.dumps({"a": [1], "traceEvents": events, "z": OTHER_VALUES}, **layout)
    )
    assert {each.samples[0]: each.self_us for each in read_costs(trace).families} == expected


def test_a_trace_that_is_cut_anywhere_or_has_more_after_it_is_refused(tmp_path):
    text = trace_text(event('t<"\\">', 1, 2.5), *include("a.h", 1, 9), total("Frontend", 1, 3))[:-1] + ',"at":17}'
    trace = tmp_path / "a.json"
    for end in range(text.index("["), len(text)):
        trace.write_text(text[:end])
        with pytest.raises(NotATrace, match="cut short"):
            read_costs(trace)
    trace.write_text(text + text)
    with pytest.raises(NotATrace, match="malformed"):
        read_costs(trace)


def test_a_damaged_trace_is_read_or_skipped(tmp_path):
    chance = random.Random(0)
    kinds = ["InstantiateClass", "Source", "Backend", "RunPass", "OptFunction", "ParseDeclarationOrFunctionDefinition"]
    names = ["t<'>', (lambda at a:1:2)>::operator<<", "_ZN1a12_GLOBAL__N_1E", "../a.h:3:4", "\\u00fc"]
    events = (event(chance.choice(names), chance.randrange(50), chance.randrange(50), kind) for kind in kinds * 3)
    text = trace_text(*events).encode()
    for number in range(300):
        at = chance.randrange(len(text))
        damage = chance.choice([b"", b"\\", b'"', b"\xff", b"\0", b"-", b"9" * 17, b"[" * 9999, b"\\ud800"])
        (tmp_path / f"{number}.json").write_bytes(text[:at] + damage + text[at + chance.randrange(2) :])
    found = analyzed(tmp_path)
    assert min(found.traces, len(found.skipped)) > 50
    assert found.traces + len(found.skipped) == 300


def test_a_headers_path_is_tidied_as_posixpath_does(tmp_path):
    chance = random.Random(0)
    paths = ["".join(chance.choices(["/", "\\", "../", "./", "no", "such/"], k=6)) + "none.h" for _ in range(400)]
    trace = write_trace(tmp_path / "a.json", *(event(path, at, 1, "Source") for at, path in enumerate(paths)))
    assert {row.name for row in analyzed(trace).headers} == {posixpath.normpath(p.replace("\\", "/")) for p in paths}


def test_a_long_name_is_cut_between_characters(tmp_path):
    trace = write_trace(tmp_path / "a.json", event(f"t<{'€' * 5000}>", 1, 9), event(f"t<{'ü' * 3997}>", 20, 8))
    assert [row.name for row in analyzed(trace).instantiations] == [f"t<{'€' * 3998}…", f"t<{'ü' * 3997}>"]
