"""What an unoptimised listing defines, in a form that can be compared between a source and a batch that holds it.

A symbol that other objects can see is known by its name. A local one is known by its contents alone.
"""

import gc
import os
import re
import sys
import zlib
from collections import Counter
from itertools import chain, filterfalse
from pathlib import Path

import msgspec
from xxhash import xxh3_64_intdigest

from ck_advisor.compiler.assembly import WRITABLE, Chunk, Listing
from ck_advisor.compiler.demangling import owning_class
from ck_advisor.compiler.start_up import OF_DOCTEST, STANDARD, StartUp
from ck_advisor.compiler.usual_path import operations, split_by_path
from ck_advisor.graphs import reached
from ck_advisor.traces.names import source_name

_MOST_CLASSES = 12
_USUAL_SECTIONS = (".text", ".rodata", ".data.rel.ro", ".gcc_except_table", ".note", ".eh_frame", "alias", *WRITABLE)
_UNWINDS = re.compile(r"__clang_call_terminate|_Z\w+D[012]Ev$|DW\.ref")
_SYMBOL = re.compile(r"_Z\w+")
_LABEL_INSIDE = re.compile(r"<other [1-9]")
# Clang's row for calls without a landing pad. It leaves that out once it has seen that they cannot throw.
_NO_PAD = re.compile(r"(?:\.uleb128 .*\n){2}\.byte\t0\n\.byte\t0(?:\n|$)")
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
    Some of that is done by `constructors`, functions that initialise no variable.
    It `repeats` some of it if every further object with the same text would do that again.
    It uses the `early` symbols of other objects before main, and its `late` ones work only once it has started up.
    Of the former, it uses some `at_exit`. Of the latter, all but those that it has `set_up` only cease to work at exit.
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
    constructors: int = 0
    at_exit: tuple[str, ...] = ()
    set_up: tuple[str, ...] = ()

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

    def fingerprint(self) -> Fingerprint:
        listing, named = self._listing, self._listing.named
        exported = listing.exported
        starts = [each for each in listing.chunks if each.section.startswith(".init_array")]
        placed = [each for each in listing.chunks if each.section not in _USUAL_SECTIONS and each not in starts]
        kept = reached([*(named[name] for name in sorted(self._visible)), *starts, *placed], lambda c: c.refers_to)
        local = [each for each in kept if each.name not in self._visible and each.section in WRITABLE]
        start_up = StartUp(listing, starts)
        needs = {word for word in listing.words if word.startswith("_Z") and word not in start_up.places}
        variables = [_plain_name(c.name) for c in local if c.name and not c.name.startswith((".L", "_ZStL8__ioinit"))]
        if start_up.suites and (closing := next((each for each in variables if OF_DOCTEST in each), "")):
            variables.remove(closing)
        plain = (word for word in listing.words - start_up.places.keys() if not word.startswith(("_Z", ".", '"')))
        classes = Counter[str]()
        functions = [name for name in sorted(self._visible - exported) if named[name].is_code]
        for name in functions:
            if not STANDARD.match(name) and (owner := owning_class(name)):
                classes[owner] += len(named[name].lines)
        return Fingerprint(
            {name: self._digest(named[name]) for name in sorted(exported)},
            {_hash(name): (self._digest(named[name]), source_name(name)) for name in sorted(self._visible - exported)},
            frozenset(map(_hash, needs)),
            tuple(_hash(constants, self._known_by(used)) for constants, used in start_up.deeds),
            start_up.has_effects,
            tuple(variables),
            tuple(self._digest(each).loose for each in placed if each.name not in self._visible),
            tuple(sorted(name for name in needs if not STANDARD.match(name))),
            listing.instructions,
            dict(classes.most_common(_MOST_CLASSES)),
            self._packed_calls(functions),
            start_up.repeats,
            len(start_up.suites) > 1,
            start_up.early,
            start_up.late,
            tuple(sorted(plain)),
            start_up.constructors,
            start_up.at_exit,
            start_up.set_up,
        )

    def _known_by(self, used: Chunk | str) -> int | str:
        return self._digest(used).loose if isinstance(used, Chunk) else used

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
        if chunk.section == ".gcc_except_table" and chunk.name.startswith(".Lcst_begin"):
            shape, below = tuple(_NO_PAD.sub("", "\n".join(shape)).splitlines()), []  # it names only its own function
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
        if any("__cxa_begin_catch" in line for line in unusual) and not STANDARD.match(chunk.name):
            handlers = {line for line in operations(unusual) if not _cleans_up(line)}
        local = zip(chunk.refers_to, below, strict=True)
        used = {d.loose for each, d in local if each.section != ".gcc_except_table" and not _UNWINDS.match(each.name)}
        return _hash(operations(usual), sorted(handlers), sorted(used))


def fingerprint_of(listing: str) -> Fingerprint:
    return _Reader(listing).fingerprint()


if __name__ == "__main__":
    sys.setrecursionlimit(100_000)
    gc.disable()  # nothing is freed before the end
    Path(sys.argv[2]).write_bytes(msgspec.msgpack.encode(fingerprint_of(Path(sys.argv[1]).read_text(errors="replace"))))
