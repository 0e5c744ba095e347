"""Compares assembly listings, the names of their own symbols aside.

A listing is cut into chunks: functions and pieces of data. Two chunks are alike when their text is the same and the
chunks that they refer to are alike, whatever those are called and in whatever order they stand.
"""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from ck_advisor.graphs import reached
from ck_advisor.traces.names import source_name

_LABEL = re.compile(r'("[^"]+"|[A-Za-z_.$][^\s:"]*):\s*(?:[#;/].*)?')
WORD = re.compile(r'"(?:\\.|[^"\\])*"|(?<![\w.%])[A-Za-z_.][\w.$]*')
_IGNORED = re.compile(r"[#;]|//|\.(?:file|ident|prefalign|loc|size|type|addrsig\w*|local)\b")
_IN_A_FUNCTION = re.compile(r"\t(?:[a-z]\w*(?:\t|$)|\.cfi_)")
_LINKAGE = re.compile(r"\.(globl|global|weak|hidden|protected)\s+(\S+)")
_SECTION = re.compile(r'\.(?:section\s+"?(\.?[^\s,."]+(?:\.rel\.ro|\.\d+)?)\S*.*|(text|data|bss))')
_NAMED_BY_DIRECTIVE = re.compile(r"\.(set|comm|lcomm)\s+([^\s,]+)\s*,(.*)|()([\w.$]+)\s*=(.*)")
_MANGLED_STRING = re.compile(r'\.(?:asciz|string)\s+"_Z\w+"')
_VISIBLE = {"globl", "global", "weak"}
WRITABLE = (".data", ".bss", ".tdata", ".tbss")


@dataclass(eq=False)
class Chunk:
    name: str
    section: str
    lines: list[str] = field(default_factory=list)
    labels: list[str] = field(default_factory=list)
    shape: tuple[str, ...] = ()
    refers_to: list["Chunk"] = field(default_factory=list)

    @property
    def is_code(self) -> bool:
        return self.section == ".text"


class Listing:
    """With `mask_type_names`, the strings behind typeid and __PRETTY_FUNCTION__ are left out.

    If it `keeps_visible_names`, a symbol that other objects can see is referred to by name, defined here or not.
    `words` holds every name that it uses.
    """

    def __init__(self, text: str, mask_type_names: bool = False, keeps_visible_names: bool = False) -> None:
        self.chunks: list[Chunk] = []
        self.linkage: dict[str, set[str]] = {}
        self._cut(text)
        self._link(mask_type_names, keeps_visible_names)
        self.named = {chunk.name: chunk for chunk in self.chunks if chunk.name}

    @property
    def instructions(self) -> int:
        return sum(_instructions(chunk) for chunk in self.chunks if chunk.is_code)

    @property
    def visible(self) -> set[str]:
        return {name for name in self.named if self.linkage.get(name, set()) & _VISIBLE}

    @property
    def exported(self) -> set[str]:
        return {name for name in self.visible if "weak" not in self.linkage[name]}

    def reached_from(self, name: str) -> list[Chunk]:
        return reached([self.named[name]] if name in self.named else [], lambda chunk: chunk.refers_to)

    def _start(self, name: str, section: str) -> Chunk:
        self.chunks.append(Chunk(name, section, labels=[name] if name else []))
        return self.chunks[-1]

    def _cut(self, text: str) -> None:
        section, alignment = ".text", ""
        current: dict[str, Chunk] = {}
        for raw in text.split("\n"):
            line = raw.strip()
            if section in current and _IN_A_FUNCTION.match(raw) and section == ".text":  # most lines, so it comes first
                current[section].lines.append(line)
                continue
            if not line or _IGNORED.match(line):
                continue
            if switch := _SECTION.fullmatch(line):
                section = switch[1] or "." + switch[2]
            elif line == ".amdgpu_metadata":
                section = "metadata"
            elif linkage := _LINKAGE.match(line):
                self.linkage.setdefault(linkage[2], set()).add(linkage[1])
            elif line.startswith((".p2align", ".align", ".balign")):
                alignment = line
            elif section != "metadata" and (named := _NAMED_BY_DIRECTIVE.fullmatch(line)):
                kind = ".bss" if named[1] in ("comm", "lcomm") else "alias"
                self._start(named[2] or named[5], kind).lines.append((named[3] or named[6]).strip())
            elif section != "metadata" and (label := _LABEL.fullmatch(line)):
                inside = current.get(section)
                if label[1].startswith((".LCOLDB", ".LHOTB")):  # GCC writes these ahead of their function
                    self._start(label[1], section)
                elif inside and inside.is_code and inside.name and label[1].startswith(".L"):
                    inside.labels.append(label[1])
                    inside.lines.append(label[1] + ":")
                else:
                    chunk = current[section] = self._start(label[1], section)
                    if alignment and not chunk.is_code:
                        chunk.lines.append(alignment)
                alignment = ""
            else:
                # A GPU listing's code ends in padding, which is no part of the function that happens to come last.
                is_padding = alignment.startswith(".p2alignl") and line.startswith(".fill")
                is_entry = section == "metadata" and raw[:3] in ("  -", "amd")
                if section not in current or is_padding or is_entry or line.startswith(".amdhsa_kernel "):
                    current[section] = self._start("", section)
                current[section].lines.append(line)

    def _link(self, mask_type_names: bool, keeps_visible_names: bool) -> None:
        words = {line: WORD.findall(line) for line in {line for chunk in self.chunks for line in chunk.lines}}
        used = self.words = {word for line, found in words.items() if line[-1] != ":" for word in found}
        places: dict[str, tuple[Chunk, int]] = {}
        for chunk in self.chunks:
            unused = {label + ":" for label in chunk.labels if label not in used}
            chunk.lines = [line for line in chunk.lines if line not in unused]
            kept = [label for label in chunk.labels if label in used or label == chunk.name]
            places |= {label: (chunk, number) for number, label in enumerate(kept)}
        self.chunks = [chunk for chunk in self.chunks if chunk.lines or chunk.name in used]
        for name in (n for n, kinds in self.linkage.items() if keeps_visible_names and kinds & _VISIBLE):
            places.pop(name, None)
        names = {*places, *(f"{name}.kd" for name in places)}
        own = {line for line, found in words.items() if not names.isdisjoint(found) or '"_Z' in line}
        for chunk in self.chunks:
            masked = mask_type_names and chunk.name.startswith(("_ZTS", ".L__PRETTY_FUNCTION__", "__PRETTY_FUNCTION__"))
            lines = (_anonymous(line, chunk, places) if line in own else line for line in chunk.lines)
            chunk.shape = (chunk.section, *(() if masked else lines))


def _anonymous(line: str, chunk: Chunk, places: dict[str, tuple[Chunk, int]]) -> str:
    """The line with the listing's own labels replaced by their positions. Notes whom the chunk refers to."""
    if _MANGLED_STRING.fullmatch(line):  # a HIP host pass registers kernels by name
        return "a symbol's name"

    def replace(word: re.Match[str]) -> str:
        place = places.get(word[0].removesuffix(".kd"))
        if place is None:
            return word[0]
        if place[0] is not chunk:
            chunk.refers_to.append(place[0])
        return f"<{'self' if place[0] is chunk else 'other'} {place[1]}>"

    return WORD.sub(replace, line)


class Comparison:
    """Gives each chunk of two listings a colour, which two chunks share only if they are alike."""

    def __init__(self, old: Listing, new: Listing) -> None:
        self._old, self._new = old, new
        chunks = old.chunks + new.chunks
        self._colour = _number((chunk, chunk.shape) for chunk in chunks)
        while True:
            colour = self._colour
            self._colour = _number((c, (colour[c], *(colour.get(other) for other in c.refers_to))) for c in chunks)
            if len(set(self._colour.values())) == len(set(colour.values())):
                break

    def difference(self) -> str | None:
        """The first difference anywhere, or None. Only a variable's number of copies counts."""
        for name in sorted(self._old.visible & self._new.visible):
            if found := self.difference_in(name):
                return found
        old, new = (self._census(listing) for listing in (self._old, self._new))
        gone = [chunk for chunk in self._old.chunks if old[self._colour[chunk]] > new[self._colour[chunk]]]
        added = [chunk for chunk in self._new.chunks if new[self._colour[chunk]] > old[self._colour[chunk]]]
        if gone and added:
            return self._describe(gone[0], next((c for c in added if c.section == gone[0].section), added[0]))
        if gone or added:
            return f"{_title((gone or added)[0])} is {'gone' if gone else 'new'}"
        return None

    def differing_functions(self) -> list[str] | None:
        """The visible functions that differ, in themselves or in what they call. None if anything else does too."""
        names = [name for name in sorted(self._old.visible & self._new.visible) if self.difference_in(name)]
        rests = []
        for listing in (self._old, self._new):
            below = {chunk for name in names for chunk in listing.reached_from(name)}
            rest = [each for each in listing.chunks if each not in below or each.section in WRITABLE]
            rests.append({self._colour[each] for each in rest})
        shared = {self._colour[each] for each in self._old.chunks} & {self._colour[each] for each in self._new.chunks}
        is_only_code = all(self._old.named[name].is_code for name in names) and rests[0] | rests[1] <= shared
        return names if is_only_code else None

    def difference_in(self, name: str) -> str | None:
        """The first difference in one symbol or in what it refers to."""
        old, new = self._old.named[name], self._new.named[name]
        return None if self._colour[old] == self._colour[new] else self._describe(old, new)

    def _census(self, listing: Listing) -> Counter[int]:
        variables = Counter(self._colour[chunk] for chunk in listing.chunks if chunk.section in WRITABLE)
        return Counter({self._colour[chunk]: 1 for chunk in listing.chunks}) | variables

    def _describe(self, old: Chunk, new: Chunk) -> str:
        pairs = [(old, new)]
        for left, right in pairs:
            if left.shape != right.shape:
                old, new = left, right
                break
            below = zip(left.refers_to, right.refers_to, strict=True)
            pairs += [p for p in below if self._colour.get(p[0]) != self._colour.get(p[1]) and p not in pairs]
        if not old.is_code:
            return f"{_title(old)} holds other data"
        was, now = (_instructions(chunk) for chunk in (old, new))
        return f"{_title(old)} has " + (
            "other instructions" if was == now else f"{now:,} instructions, and had {was:,}"
        )


def _instructions(chunk: Chunk) -> int:
    return sum(line[0] != "." and line[-1] != ":" for line in chunk.lines)


def _title(chunk: Chunk) -> str:
    return f"section {chunk.section}" if not chunk.name or chunk.name.startswith(".L") else source_name(chunk.name)


def _number(keys: Iterable[tuple[Chunk, object]]) -> dict[Chunk, int]:
    numbers: dict[object, int] = {}
    return {chunk: numbers.setdefault(key, len(numbers)) for chunk, key in keys}
