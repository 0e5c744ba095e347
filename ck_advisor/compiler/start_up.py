"""What an unoptimised listing does before main."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache

from ck_advisor.compiler.assembly import WORD, WRITABLE, Chunk, Listing
from ck_advisor.graphs import reached

_STARTS_UP = re.compile(r"_GLOBAL__(?:sub_)?I_|_Z41__static_initialization|__cxx_global_var_init")
# A compiler's own part in starting up, and that of <iostream>, which may run any number of times.
_NO_DEED = re.compile(
    r"_ZStL8__ioinit|_ZNSt8ios_base4Init|__(?:cxa_atexit|dso_handle|stack_chk|gxx_pers)|_Unwind_|_GLOB"
)
# Doctest's header ends by closing the test suite, in the initialiser of a variable that nothing reads.
_SETS_SUITE, OF_DOCTEST = "_ZN7doctest6detail12setTestSuiteERKNS0_9TestSuiteE", "DOCTEST_ANON_VAR_"
STANDARD = re.compile(r"_Z(?:[NKZRO]|T[VISTHW]|GV)*(?:S[tasiod]|9__gnu_cxx|10__cxxabiv)|_Z[nd][wal]|_[_U]|mem|str")
_SETS_ITSELF_UP = re.compile(r"_Z(?:Z|GV|StL8__ioinit)|DW\.ref|\.L")
_STREAMS = re.compile(r"_ZN?St\w*?\dw?c(?:out|err|log|in)E?$")
_NO_SYMBOL = re.compile(r"^\S+|@\w+|:\w+:|\b(?:[xwvqdsbh]\d+|[xw]zr|sp)\b")
_CONSTANT = re.compile(r"(?:[$#]|, )(-?\d+)(?![\d(])")
_CALL, _DESTRUCTOR = re.compile(r"callq?\s|bl\s"), re.compile(r"D[012]Ev$|^__cxx_global_array_dtor|^__tcf_")
_ON_THE_FRAME = re.compile(r"^cmp|\bsp\b|%rsp$")


@lru_cache(maxsize=1 << 16)
def _symbols(line: str) -> list[str]:
    return WORD.findall(_NO_SYMBOL.sub("", line))


class StartUp:
    """From the entries that the loader `starts`. Its fields are a Fingerprint's, but for doctest's `suites`."""

    def __init__(self, listing: Listing, starts: list[Chunk]) -> None:
        self._listing, self._visible = listing, listing.visible
        self._words: dict[Chunk, set[str]] = {}
        self.places = {label: chunk for chunk in listing.chunks for label in chunk.labels}
        starting = [each for each in listing.chunks if each.is_code and _STARTS_UP.match(each.name)]
        self.suites = [each for each in starting for line in each.lines if _SETS_SUITE in line]
        before_main = reached(starts, self._onward)
        self.deeds = [deed for chunk in starts for deed in self._deeds(chunk)]
        called = (word for chunk in starts for line in chunk.lines if line[-1] != ":" for word in _symbols(line))
        self.constructors = sum(word in self.places and not _STARTS_UP.match(word) for word in called)
        self.has_effects = any(map(self._is_foreign, before_main))
        self.repeats = any(self._repeats(chunk, self.suites[:1]) for chunk in starts)
        self.early, self.late = self._of_others(before_main), self._late(before_main)
        destructors = {chunk: own for chunk in before_main if (own := self._left_for_exit(chunk))}
        left = {word for own in destructors.values() for word in own}
        at_exit = reached((self.places[word] for word in left if word in self.places), self._onward)
        self.at_exit = (*self._of_others(at_exit), *sorted(left - self.places.keys()))
        setting_up = reached(starts, lambda c: [e for e in self._onward(c) if e.name not in destructors.get(c, ())])
        self.set_up = self._late(setting_up) if len(setting_up) < len(before_main) else self.late

    def _of_others(self, chunks: list[Chunk]) -> tuple[str, ...]:
        return tuple(sorted({word for each in chunks for word in self._used(each)} - self.places.keys()))

    def _left_for_exit(self, chunk: Chunk) -> set[str]:
        """The destructors that it registers, and does not call."""
        if "__cxa_atexit" not in self._used(chunk):
            return set()
        called = {word for line in chunk.lines if _CALL.match(line) for word in _symbols(line)}
        return set(filter(_DESTRUCTOR.search, self._used(chunk) - called))

    def _late(self, before_main: list[Chunk]) -> tuple[str, ...]:
        """Those that lead to a variable which starting up touches. A function's own static sets itself up."""
        variables = [each for each in before_main if each.section in WRITABLE and not _SETS_ITSELF_UP.match(each.name)]
        exported = [self._listing.named[name] for name in sorted(self._listing.exported)] if variables else []
        users = defaultdict[Chunk, list[Chunk]](list)
        for chunk in reached(exported, self._onward):
            for used in self._onward(chunk):
                users[used].append(chunk)
        late = set(reached(variables, users.__getitem__))
        return tuple(each.name for each in exported if each in late)

    def _repeats(self, chunk: Chunk, harmless: list[Chunk]) -> bool:
        """Clang gives each variable an initialiser of its own. That of an inline variable runs behind a guard."""
        words = {word for line in chunk.lines if not line.startswith(".cfi") for word in _symbols(line)}
        is_guarded = any(word.startswith("_ZGV") and word in self._visible for word in words)
        if chunk.name.startswith("__cxx_global_var_init") and (is_guarded or chunk in harmless):
            return False
        others = (word for word in words if word not in chunk.labels)
        return any(
            self._repeats(self.places[word], harmless) if _STARTS_UP.match(word) else not _NO_DEED.match(word)
            for word in others
        )

    def _deeds(self, chunk: Chunk) -> Iterator[tuple[list[str], Chunk | str]]:
        """Each symbol that it uses, with the constants before that. GCC makes one function of a batch's start-up."""
        constants: list[str] = []
        for line in (line for line in chunk.lines if line[-1] != ":" and not line.startswith(".cfi")):
            constants += [] if _ON_THE_FRAME.search(line) else _CONSTANT.findall(line)
            for word in _symbols(line):
                if (target := self.places.get(word)) is chunk:
                    continue
                if target and _STARTS_UP.match(word):
                    yield from self._deeds(target)
                elif not _NO_DEED.match(word):
                    yield constants, target if target and word not in self._visible else word
                constants = []

    def _onward(self, chunk: Chunk) -> list[Chunk]:
        """A table of virtual functions calls nothing by being there."""
        words = self._used(chunk) if chunk.is_code or not chunk.name.startswith("_ZT") else ()
        return [self.places[word] for word in words if word in self.places]

    def _used(self, chunk: Chunk) -> set[str]:
        if chunk.section == "alias":  # GCC calls a constructor by its second name
            return {chunk.lines[0]}
        if chunk not in self._words:
            self._words[chunk] = {word for line in chunk.lines for word in _symbols(line)}
        return self._words[chunk]

    def _is_foreign(self, chunk: Chunk) -> bool:
        """A variable that other objects share, or code that uses what another object defines."""
        if chunk.section in WRITABLE:
            is_shared = "weak" in self._listing.linkage.get(chunk.name, ())
            return is_shared and not STANDARD.match(chunk.name) and not chunk.name.startswith("DW.ref")
        outside = {word for line in chunk.lines if line[0] != "." for word in _symbols(line)} - self.places.keys()
        return any(_STREAMS.match(w) or not (STANDARD.match(w) or _NO_DEED.match(w) or w[:3] == "_ZT") for w in outside)
