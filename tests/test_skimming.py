"""Events that are read straight from the bytes must be those that a JSON decoder gives."""

import io
import json
import random

import pytest

from ck_advisor.traces.events import NotATrace, read_events
from ck_advisor.traces.skimming import REACH, Skimmer

NAMES = [
    "EvaluateAsRValue",
    "EvaluateAsInt",
    "E",
    "x" * 39,
    "x" * 40,
    "x" * 41,
    'a"b',
    "a\\b",
    "ü",
    "",
    "InstantiateClass",
]
DETAILS = ["", "X{1},{2}", '},{"pid":1,"tid":1,"ts":5,"ph":"X","dur":1,"name":"E"}', "{" * 50, "ü" * 300]


def random_event(chance, oddness):
    start, length = (chance.randrange(10 ** chance.randrange(1, 18)) for _ in range(2))
    event = {"pid": 41, "tid": 41, "ts": start, "ph": "X", "dur": length, "name": chance.choice(NAMES)}
    event |= {"args": {"detail": chance.choice(DETAILS)}} if chance.random() < 0.7 else {}
    if chance.random() < oddness:
        changes = [{"tid": 4100}, {"pid": 7}, {"ts": -3}, {"dur": -1}, {"ts": 0}, {"ts": "12"}, {"ph": "M"}]
        event |= chance.choice(changes)
        return dict(reversed(event.items())) if chance.random() < 0.3 else event
    return event


def as_text(events):
    return json.dumps({"traceEvents": events}, separators=(",", ":"), ensure_ascii=False).encode()


@pytest.mark.parametrize("oddness", [0, 0.0002, 0.05])
def test_skimming_gives_what_decoding_gives(oddness):
    chance = random.Random(oddness)
    events = [random_event(chance, oddness) for _ in range(12_000)]
    read = read_events(io.BytesIO(as_text(events)), {"InstantiateClass"})
    wanted = [each for each in events if each["dur"] >= 0]
    assert [read.names[kind] for kind in read.kinds] == [each["name"] for each in wanted]
    assert read.spans.starts.tolist() == [int(each["ts"]) for each in wanted]
    assert (read.spans.ends - read.spans.starts).tolist() == [each["dur"] for each in wanted]
    details = [each.get("args", {}).get("detail", "") for each in wanted if each["name"] == "InstantiateClass"]
    assert [each.detail for each in read.arguments(read.named({"InstantiateClass"}))] == details


def test_clangs_layout_is_skimmed_and_a_trace_cut_anywhere_is_refused():
    text = as_text([{"pid": 1, "tid": 1, "ts": n + 1, "ph": "X", "dur": n, "name": "E"} for n in range(1000)])
    assert Skimmer(lambda name: 0).skim(bytearray(text + b" " * REACH)).is_left.sum() < 6
    for end in range(len(text) - 250, len(text)):
        with pytest.raises(NotATrace):
            read_events(io.BytesIO(text[:end]), ())
