"""Folds one trace into the small tables that an analysis adds up."""

import gzip
import posixpath
import zlib
from functools import lru_cache
from io import BufferedIOBase, BufferedReader

import msgspec
import numpy as np
import zstandard

from ck_advisor.traces import back_end, phases
from ck_advisor.traces.events import INSTANTIATIONS, Events, NotATrace, read_events
from ck_advisor.traces.frames import DECLARATION, frames_of, lines_of
from ck_advisor.traces.grouping import Groups
from ck_advisor.traces.instantiation_rows import InstantiationRows, pack_rows
from ck_advisor.traces.instantiations import Instantiations
from ck_advisor.traces.nesting import Nest, Spans, sum_by
from ck_advisor.traces.tables import Asker, Cost, File, Frame, Template

_DESCRIBED = {*INSTANTIATIONS, *back_end.DESCRIBED, DECLARATION, "Source", "Frontend", "OptModule"}
_GZIP_MAGIC, _ZSTD_MAGIC = b"\x1f\x8b", b"\x28\xb5\x2f\xfd"
_IN_SOURCE, _DEFERRED = "(the source itself)", "(deferred to the end of the source)"


class Fold(msgspec.Struct):
    """`outermost` counts the instantiations that lie in no other of their kind: those written, and all.

    `asked` is decoded only on demand. It holds, for each family, its askers. Relative names start at `folder`.
    """

    file: File
    phases: dict[str, int]
    events: dict[str, int]
    evaluation_us: int
    outermost: tuple[int, int]
    templates: list[Template]
    instantiations: InstantiationRows
    headers: list[Cost]
    optimizer: list[Cost]
    worked: back_end.Worked
    template_frames: list[Frame]
    header_frames: list[Frame]
    asked: bytes
    folder: str = ""

    def askers_of(self, family: int) -> list[Asker]:
        rows = msgspec.msgpack.decode(self.asked, type=list[tuple[int, str, str, int, int]])
        return [Asker(*row[1:]) for row in rows if row[0] == family]


def fold_trace(path: str) -> Fold:
    """Holds only what the file's contents say. Raises NotATrace or OSError."""
    events = _read(path)
    found = Instantiations(events)
    includes = events.named({"Source"})
    header_nest = Nest(events.spans[includes])
    headers = Groups(header_nest, (_tidy(each.detail) for each in events.arguments(includes[header_nest.order])))
    spans = phases.open_spans(events)
    times = phases.phase_times(events, spans)
    hidden_us, outermost = _hidden(events)
    counts = np.bincount(events.kinds, minlength=len(events.names)).tolist()
    file = File(
        source=_source(events),
        events=len(events.kinds),
        granularity_us=_granularity(events),
        hidden_us=hidden_us,
        total_us=sum(times.values()),
        frontend_us=sum(times[phase] for phase in phases.FRONT_END),
        backend_us=sum(times[phase] for phase in phases.BACK_END),
        instantiation_us=times[phases.INSTANTIATION],
        instantiation_count=len(found.names),
    )
    return Fold(
        file,
        times,
        {name: count for name, count in zip(events.names, counts, strict=True) if count},
        spans[phases.EVALUATION].length,
        outermost,
        _templates(found),
        pack_rows(found),
        headers.costs(),
        *back_end.back_end_costs(events, spans[phases.OPTIMISATION]),
        frames_of(found.nest, found.families, lines_of(events, found.nest)),
        frames_of(header_nest, headers),
        _asked(spans[phases.QUEUE], found, header_nest, headers),
    )


def _read(path: str) -> Events:
    with open(path, "rb") as file:
        try:
            events = read_events(_unpacked(file), _DESCRIBED)
        except EOFError as error:
            raise NotATrace("it is cut short") from error
        except (gzip.BadGzipFile, zlib.error, zstandard.ZstdError) as error:
            raise NotATrace(f"its compression is damaged: {error}") from error
    if (compiles := len(events.named({"ExecuteCompiler"}))) > 1:
        raise NotATrace(f"it joins {compiles} compiles; name the traces that it was made from")
    if not compiles and not len(events.named({"Frontend", "Backend"})) and "ExecuteCompiler" not in events.totals:
        raise NotATrace("it is no trace of a clang compile: it has no ExecuteCompiler or Frontend event")
    return events


def _unpacked(file: BufferedReader) -> BufferedIOBase:
    if file.peek().startswith(_ZSTD_MAGIC):
        return BufferedReader(zstandard.ZstdDecompressor().stream_reader(file, read_across_frames=True))
    return gzip.GzipFile(fileobj=file) if file.peek().startswith(_GZIP_MAGIC) else file


@lru_cache(maxsize=1 << 14)
def _tidy(path: str) -> str:
    return path and posixpath.normpath(path.replace("\\", "/"))


def _source(events: Events) -> str:
    named = [each.file for each in events.arguments(events.named({"Frontend"}))]
    named += [each.detail for each in events.arguments(events.named({"OptModule"}))]
    return _tidy(next(filter(None, named), ""))


def _granularity(events: Events) -> int:
    """A trace does not record it. Begin and end pairs are left out, since they lose a microsecond to rounding."""
    spans = events.spans[events.matching("Source".__ne__)]
    return int((spans.ends - spans.starts).min()) if len(spans.starts) else events.totals["ExecuteCompiler"][1]


def _hidden(events: Events) -> tuple[int, tuple[int, int]]:
    """Hidden classes and hidden functions may lie in one another, so only the greater of the two times is certain."""
    hidden_us = written = whole = 0
    for name in INSTANTIATIONS:
        spans = events.spans[events.named({name})]
        # As clang counts them: an event is outermost if none that ends later began before it.
        by_end = spans[np.lexsort((spans.starts, -spans.ends))]
        count = int((by_end.starts[1:] < np.minimum.accumulate(by_end.starts)[:-1]).sum()) + (len(by_end.starts) > 0)
        all_count, all_us = events.totals.get(name, (0, 0))
        if all_count > count:
            hidden_us = max(hidden_us, all_us - spans.merged().length)
        written, whole = written + count, whole + max(all_count, count)
    return hidden_us, (written, whole)


def _templates(found: Instantiations) -> list[Template]:
    rows = zip(found.families.costs(), found.origins, found.families.depths.tolist(), strict=True)
    return [
        Template(cost.name, cost.count, cost.self_us, cost.inclusive_us, kind, depth, 1, _tidy(file), line)
        for cost, (kind, file, line), depth in rows
    ]


def _asked(queue: Spans, found: Instantiations, header_nest: Nest, headers: Groups) -> bytes:
    nest, families = found.nest, found.families
    askers = [(name, "template") for name in families.names] + [(name, "header") for name in headers.names]
    askers += [(_IN_SOURCE, "source"), (_DEFERRED, "source")]
    outermost = np.flatnonzero(families.is_outermost)
    parents, starts = nest.parents[outermost], nest.starts[outermost]
    header = np.append(headers.keys, len(headers.names))[header_nest.innermost(starts)] + len(families.names)
    deferred = queue.hold(starts)
    asker = np.select([parents >= 0, deferred], [families.keys[parents], len(askers) - 1], header)
    keys = families.keys[outermost] * len(askers) + asker
    pairs, pair_of, counts = np.unique(keys, return_inverse=True, return_counts=True)
    rows = zip(pairs.tolist(), counts.tolist(), sum_by(pair_of, nest.lengths[outermost], 0).tolist(), strict=True)
    asked = [(pair // len(askers), *askers[pair % len(askers)], count, time) for pair, count, time in rows]
    return msgspec.msgpack.encode(asked)
