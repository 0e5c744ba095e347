"""What an unoptimised listing defines, in a form that can be compared between a source and a batch that holds it.

A symbol that other objects can see is known by its name. A local one is known by its contents alone.
"""

import gc
import os
import re
import sys
import zlib
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import chain, filterfalse
from pathlib import Path

import msgspec
from xxhash import xxh3_64_intdigest

from ck_advisor.compiler.assembly import WORD, WRITABLE, Chunk, Listing
from ck_advisor.compiler.demangling import owning_class
from ck_advisor.compiler.usual_path import operations, split_by_path
from ck_advisor.graphs import reached
from ck_advisor.traces.names import source_name

_MOST_CLASSES = 12
_USUAL_SECTIONS = (".text", ".rodata", ".data.rel.ro", ".gcc_except_table", ".note", ".eh_frame", "alias", *WRITABLE)
_STARTS_UP = re.compile(r"_GLOBAL__(?:sub_)?I_|_Z41__static_initialization|__cxx_global_var_init")
# A compiler's own part in starting up, and that of <iostream>, which may run any number of times.
_NO_DEED = re.compile(
    r"_ZStL8__ioinit|_ZNSt8ios_base4Init|__(?:cxa_atexit|dso_handle|stack_chk|gxx_pers)|_Unwind_|_GLOB"
)
# Doctest's header ends by closing the test suite, in the initialiser of a variable that nothing reads.
_SETS_SUITE, _OF_DOCTEST = "_ZN7doctest6detail12setTestSuiteERKNS0_9TestSuiteE", "DOCTEST_ANON_VAR_"
_STANDARD = re.compile(r"_Z(?:[NKZRO]|T[VISTHW]|GV)*(?:S[tasiod]|9__gnu_cxx|10__cxxabiv)|_Z[nd][wal]|_[_U]|mem|str")
_SETS_ITSELF_UP = re.compile(r"_Z(?:Z|GV|StL8__ioinit)|DW\.ref|\.L")
_STREAMS = re.compile(r"_ZN?St\w*?\dw?c(?:out|err|log|in)E?$")
_UNWINDS = re.compile(r"__clang_call_terminate|_Z\w+D[012]Ev$|DW\.ref")
_SYMBOL = re.compile(r"_Z\w+")
_NO_SYMBOL = re.compile(r"^\S+|@\w+|:\w+:|\b(?:[xwvqdsbh]\d+|[xw]zr|sp)\b")
_LABEL_INSIDE = re.compile(r"<other [1-9]")
_CONSTANT = re.compile(r"(?:[$#]|, )(-?\d+)(?![\d(])")
_ON_THE_FRAME = re.compile(r"^cmp|\bsp\b|%rsp$")
_PATH = re.compile(r'(?m)^(\s*\.(?:asciz|string)\s+")(/[^"\n]*)')


class Digest(msgspec.Struct, frozen=True, array_like=True):
    """Of a symbol with the local ones that it leads to. `loose` leaves out the landing pads, of which it has `pads`.

    `names` is of the symbols alone that a function uses, and it `unwinds` if it has landing pads at all.
    """

    exact: int
    loose: int = 0
    pads: int = 0
    names: int = 0
    unwinds: bool = False

    def may_be(self, other: "Digest") -> bool:
        """Less than `is_like`: with other landing pads, clang may also choose other instructions."""
        return self.is_like(other) or (self.names == other.names and (self.unwinds or other.unwinds))

    def is_like(self, other: "Digest") -> bool:
        return self.exact == other.exact or (self.loose == other.loose and self.pads != other.pads)


class Fingerprint(msgspec.Struct, frozen=True):
    """`strong` has a digest for each symbol by name, and `weak` by a hash of the name, with the name in the source.
    `unresolved` has the hashes of the names that it uses and does not define.

    `startup` is what it does before main, in order; it `has_effects` if that reaches beyond its own variables.
    It `repeats` some of it if every further object with the same text would do that again.
    It uses the `early` symbols of other objects before main, and its `late` ones work only once it has started up.
    If it `opens_suite`, the doctest cases that follow its text may join a suite of its own.
    `variables` are its local ones that are used, `placed` what it puts in sections of its own, and `needs` the symbols
    that it leaves to other objects, the standard library's aside; `plain_needs` may hold those that are not mangled.
    `classes` has the instructions of the class templates' largest instantiations.
    """

    strong: dict[str, Digest] = {}
    weak: dict[int, tuple[Digest, str]] = {}
    unresolved: frozenset[int] = frozenset()
    startup: tuple[int, ...] = ()
    has_effects: bool = False
    variables: tuple[str, ...] = ()
    placed: tuple[int, ...] = ()
    needs: tuple[str, ...] = ()
    instructions: int = 0
    classes: dict[str, int] = {}
    packed_calls: bytes = b""
    repeats: bool = False
    opens_suite: bool = False
    early: tuple[str, ...] = ()
    late: tuple[str, ...] = ()
    plain_needs: tuple[str, ...] = ()

    def calls(self) -> dict[str, list[str]]:
        """For each weak function, the others that it names. They are packed, since their names are long."""
        rows = msgspec.msgpack.decode(zlib.decompress(self.packed_calls), type=dict[str, list[int]])
        names = list(rows)
        return {name: [names[at] for at in callees] for name, callees in rows.items()}

    def defines(self, symbol: str) -> bool:
        return self.digest_of(symbol) is not None

    def rival_to(self, other: "Fingerprint") -> str:
        """A weak symbol of the other's, outside the standard library, that it defines in another way."""
        weak = (name for key, (own, name) in self.weak.items() if not own.may_be(other.weak.get(key, (own,))[0]))
        strong = (source_name(name) for name in self.strong if other.defines(name))
        return next(filterfalse(is_standard, chain(strong, weak)), "")

    def digest_of(self, symbol: str) -> Digest | None:
        return self.strong.get(symbol) or self.weak.get(_hash(symbol), (None,))[0]


def is_standard(name: str) -> bool:
    """Such a function's copies differ with the flags, and are made to be mixed."""
    return name.startswith(("std::", "__gnu_cxx::"))


def _hash(*parts: object) -> int:
    return xxh3_64_intdigest(repr(parts).encode())


def _plain_name(symbol: str) -> str:
    """Macros number the names that they make, and go on counting through a batch."""
    return re.sub(r"\d+", "", source_name(symbol))


@lru_cache(maxsize=1 << 16)
def _symbols(line: str) -> list[str]:
    return WORD.findall(_NO_SYMBOL.sub("", line))


def _cleans_up(line: str) -> bool:
    callee = line.rpartition("\t")[2].removesuffix("@PLT")
    return bool(_UNWINDS.match(callee) or callee.startswith(("__cxa_", "_Unwind_", "_Zdl", "<other")))


def _has_pads(chunk: Chunk) -> bool:
    return any(line.startswith(".cfi_lsda") for line in chunk.shape[:8])


class _Reader:
    def __init__(self, text: str) -> None:
        # A header's __FILE__ is spelt as it was first reached.
        text = _PATH.sub(lambda found: found[1] + os.path.normpath(found[2]), text)
        self._listing = Listing(text, mask_type_names=True, keeps_visible_names=True)
        self._visible = self._listing.visible
        self._digests: dict[Chunk, Digest] = {}
        self._words: dict[Chunk, set[str]] = {}
        self._places = {label: chunk for chunk in self._listing.chunks for label in chunk.labels}

    def fingerprint(self) -> Fingerprint:
        listing, named = self._listing, self._listing.named
        exported = listing.exported
        starts = [each for each in listing.chunks if each.section.startswith(".init_array")]
        placed = [each for each in listing.chunks if each.section not in _USUAL_SECTIONS and each not in starts]
        kept = reached([*(named[name] for name in sorted(self._visible)), *starts, *placed], lambda c: c.refers_to)
        local = [each for each in kept if each.name not in self._visible and each.section in WRITABLE]
        needs = {word for word in listing.words if word.startswith("_Z") and word not in self._places}
        variables = [_plain_name(c.name) for c in local if c.name and not c.name.startswith((".L", "_ZStL8__ioinit"))]
        starting = [each for each in listing.chunks if each.is_code and _STARTS_UP.match(each.name)]
        suites = [each for each in starting for line in each.lines if _SETS_SUITE in line]
        if suites and (closing := next((each for each in variables if _OF_DOCTEST in each), "")):
            variables.remove(closing)
        before_main = reached(starts, self._onward)
        early = {word for each in before_main for word in self._used(each) if word not in self._places}
        classes = Counter[str]()
        functions = [name for name in sorted(self._visible - exported) if named[name].is_code]
        for name in functions:
            if not _STANDARD.match(name) and (owner := owning_class(name)):
                classes[owner] += len(named[name].lines)
        return Fingerprint(
            {name: self._digest(named[name]) for name in sorted(exported)},
            {_hash(name): (self._digest(named[name]), source_name(name)) for name in sorted(self._visible - exported)},
            frozenset(map(_hash, needs)),
            tuple(deed for chunk in starts for deed in self._deeds(chunk)),
            any(map(self._is_foreign, before_main)),
            tuple(variables),
            tuple(self._digest(each).loose for each in placed if each.name not in self._visible),
            tuple(sorted(name for name in needs if not _STANDARD.match(name))),
            listing.instructions,
            dict(classes.most_common(_MOST_CLASSES)),
            self._packed_calls(functions),
            any(self._repeats(chunk, suites[:1]) for chunk in starts),
            len(suites) > 1,
            tuple(sorted(early)),
            self._late(before_main),
            tuple(
                sorted(word for word in listing.words - self._places.keys() if not word.startswith(("_Z", ".", '"')))
            ),
        )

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
            self._repeats(self._places[word], harmless) if _STARTS_UP.match(word) else not _NO_DEED.match(word)
            for word in others
        )

    def _packed_calls(self, functions: list[str]) -> bytes:
        numbers, named = {name: at for at, name in enumerate(functions)}, self._listing.named
        used = ({*_SYMBOL.findall("\n".join(named[name].lines))} & numbers.keys() for name in functions)
        rows = {name: sorted(map(numbers.__getitem__, own)) for name, own in zip(functions, used, strict=True)}
        return zlib.compress(msgspec.msgpack.encode(rows), 1)

    def _digest(self, chunk: Chunk) -> Digest:
        if chunk in self._digests:
            return self._digests[chunk]
        # A constructor's second name may be an alias in one compile, and a copy in another.
        if chunk.section == "alias" and (target := self._listing.named.get(chunk.lines[0])) and target.is_code:
            return self._digest(target)
        self._digests[chunk] = Digest(0)  # for a cycle
        below = [
            Digest(_hash(e.name), _hash(e.name)) if e.name in self._visible else self._digest(e)
            for e in chunk.refers_to
        ]
        name = _plain_name(chunk.name) if chunk.section in WRITABLE and chunk.name.startswith("_Z") else ""
        # The alignment before a string is that of whatever came last.
        shape = chunk.shape if chunk.is_code else tuple(e for e in chunk.shape if not e.startswith(".p2align"))
        exact = _hash(shape, [each.exact for each in below], name)
        if chunk.section == ".gcc_except_table":
            digest = Digest(exact)
        elif chunk.is_code:
            pads = sum(line[-1] == ":" for line in shape) + sum(each.pads for each in below)
            names = sorted(name for name in {*_SYMBOL.findall("\n".join(shape))} if not _cleans_up(name))
            unwinds = _has_pads(chunk) or any(each.unwinds for each in below)
            digest = Digest(exact, self._loosely(chunk, below), pads, _hash(names), unwinds)
        else:
            is_table = any(each.is_code and _LABEL_INSIDE.search("".join(shape)) for each in chunk.refers_to)
            digest = Digest(exact, _hash(len(shape) if is_table else shape, [each.loose for each in below], name))
        self._digests[chunk] = digest
        return digest

    def _loosely(self, chunk: Chunk, below: list[Digest]) -> int:
        """The operations of its usual path, in order; of its handlers, what they use besides cleaning up."""
        usual, unusual = split_by_path(chunk.shape) if _has_pads(chunk) else (chunk.shape, [])
        handlers: set[str] = set()
        if any("__cxa_begin_catch" in line for line in unusual) and not _STANDARD.match(chunk.name):
            handlers = {line for line in operations(unusual) if not _cleans_up(line)}
        local = zip(chunk.refers_to, below, strict=True)
        used = {d.loose for each, d in local if each.section != ".gcc_except_table" and not _UNWINDS.match(each.name)}
        return _hash(operations(usual), sorted(handlers), sorted(used))

    def _deeds(self, chunk: Chunk) -> Iterator[int]:
        """Each symbol that it uses, with the constants before that. GCC makes one function of a batch's start-up."""
        constants: list[str] = []
        for line in (line for line in chunk.lines if line[-1] != ":" and not line.startswith(".cfi")):
            constants += [] if _ON_THE_FRAME.search(line) else _CONSTANT.findall(line)
            for word in _symbols(line):
                if (target := self._places.get(word)) is chunk:
                    continue
                if target and _STARTS_UP.match(word):
                    yield from self._deeds(target)
                elif not _NO_DEED.match(word):
                    yield _hash(constants, self._digest(target).loose if target and word not in self._visible else word)
                constants = []

    def _onward(self, chunk: Chunk) -> list[Chunk]:
        """A table of virtual functions calls nothing by being there."""
        words = self._used(chunk) if chunk.is_code or not chunk.name.startswith("_ZT") else ()
        return [self._places[word] for word in words if word in self._places]

    def _used(self, chunk: Chunk) -> set[str]:
        if chunk not in self._words:
            self._words[chunk] = {word for line in chunk.lines for word in _symbols(line)}
        return self._words[chunk]

    def _is_foreign(self, chunk: Chunk) -> bool:
        """A variable that other objects share, or code that uses what another object defines."""
        if chunk.section in WRITABLE:
            is_shared = "weak" in self._listing.linkage.get(chunk.name, ())
            return is_shared and not _STANDARD.match(chunk.name) and not chunk.name.startswith("DW.ref")
        outside = {word for line in chunk.lines if line[0] != "." for word in _symbols(line)} - self._places.keys()
        return any(
            _STREAMS.match(w) or not (_STANDARD.match(w) or _NO_DEED.match(w) or w[:3] == "_ZT") for w in outside
        )


def fingerprint_of(listing: str) -> Fingerprint:
    return _Reader(listing).fingerprint()


if __name__ == "__main__":
    sys.setrecursionlimit(100_000)
    gc.disable()  # nothing is freed before the end
    Path(sys.argv[2]).write_bytes(msgspec.msgpack.encode(fingerprint_of(Path(sys.argv[1]).read_text(errors="replace"))))
