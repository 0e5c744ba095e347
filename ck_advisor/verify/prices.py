"""What jobs cost, from those that have run. Every plan and every reserve is a sum of these."""

from collections.abc import Iterable, Sequence

from ck_advisor.compiler.units import Pass

# Until they have been measured: a whole compile in front ends, and probing one suggestion. The probes follow a
# precompiled header, so their seconds grow only with the root of the front end's.
_WHOLE_COMPILE, _PROBING, _LEAST_PROBING = 2.0, 12.0, 8.0
# A step of probing traces, parses and precompiles both sides of a source, whatever it asks.
_STEP_FRONT_ENDS = 5.0


def _key(pass_: Pass) -> object:
    """Another GPU architecture is taken to cost the same."""
    return pass_.source, pass_.side, pass_.cut


class Prices:
    """In CPU seconds, of the untouched sources. `expected` has a guess at each pass's whole compile, by source."""

    def __init__(self) -> None:
        self.expected: dict[str, float] = {}
        self._front: dict[object, float] = {}
        self._whole: dict[object, float] = {}
        self._changed: dict[object, float] = {}
        self._probing: list[float] = []

    def note_front_end(self, pass_: Pass, seconds: float) -> None:
        self._front.setdefault(_key(pass_), seconds)

    def note_whole(self, pass_: Pass, seconds: float) -> None:
        self._whole.setdefault(_key(pass_), seconds)

    def note_changed(self, pass_: Pass, seconds: float) -> None:
        self._changed[_key(pass_)] = seconds

    def note_probing(self, passes: Iterable[Pass], suggestions: int, seconds: float) -> None:
        """A step that came from the cache says nothing."""
        if (own := seconds - self.probing(passes, 0)) > 0:
            self._probing += [own / suggestions] * suggestions

    @property
    def whole_per_front_end(self) -> float:
        both = self._whole.keys() & self._front.keys()
        fronts = sum(self._front[each] for each in both)
        return max(sum(self._whole[each] for each in both) / fronts, 1) if fronts else _WHOLE_COMPILE

    def front_end(self, *passes: Pass) -> float:
        return sum(self._front.get(_key(each)) or self._guess(each) for each in passes)

    def whole(self, *passes: Pass) -> float:
        return sum(self._whole.get(_key(each)) or self.whole_per_front_end * self.front_end(each) for each in passes)

    def changed(self, *passes: Pass) -> float:
        """A whole compile with the stack, going by the latest."""
        return sum(self._changed.get(_key(each)) or self.whole(each) for each in passes)

    def timing(self, passes: Sequence[Pass], rounds: int) -> float:
        return rounds * (self.whole(*passes) + self.changed(*passes))

    def probing(self, passes: Iterable[Pass], suggestions: int) -> float:
        front = max(map(self.front_end, passes), default=0.0)
        measured = sum(self._probing) / len(self._probing) if self._probing else 0.0
        return _STEP_FRONT_ENDS * front + suggestions * (measured or max(_PROBING * front**0.5, _LEAST_PROBING))

    def _guess(self, pass_: Pass) -> float:
        """A HIP source's other side, or else what is expected of it, or else the slowest that was seen."""
        if other := next(filter(None, (self._front.get((pass_.source, s, pass_.cut)) for s in ("device", "host"))), 0):
            return other
        if not pass_.cut and pass_.source in self.expected:
            return self.expected[pass_.source] / self.whole_per_front_end
        return max(self._front.values(), default=0.0)
