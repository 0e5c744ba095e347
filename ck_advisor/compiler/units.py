"""Translation units, and the passes that the compiler makes over them."""

import os
from collections.abc import Callable, Iterable

import msgspec

from ck_advisor.compiler.database import Entry
from ck_advisor.compiler.driver import gcc_defaults, hip_defaults, known_to_clang, of_the_toolchain
from ck_advisor.compiler.flags import Option, without
from ck_advisor.compiler.toolchain import Toolchain, Unusable, find_toolchain, tracing_clang
from ck_advisor.edits.snapshot import Snapshot


class Blank(msgspec.Struct, frozen=True):
    """In the file at `path`, the text `old` is compiled as `new`, which has spaces in place of some of it."""

    path: str
    old: bytes
    new: bytes


class Pass(msgspec.Struct, frozen=True):
    """One run of a compiler's front end over a source. `side` is "host" or "device" for HIP, and else empty.

    The build compiles the header `precompiled` ahead, for that many `sharers`. Here it is an `-include` option.
    """

    label: str
    source: str
    directory: str
    compiler: Toolchain
    options: tuple[Option, ...]
    side: str = ""
    arch: str = ""
    tracer: "Pass | None" = None
    cut: tuple[Blank, ...] = ()
    precompiled: str = ""
    sharers: int = 1

    def view_of(self, snapshot: Snapshot) -> Snapshot:
        """The files as it compiles them."""
        for blank in self.cut:
            if text := snapshot.read(blank.path):
                snapshot = snapshot.overlaid({blank.path: text.replace(blank.old, blank.new)})
        return snapshot

    @property
    def traced(self) -> "Pass":
        """The same pass under clang, which is this one unless the build uses GCC."""
        return self.tracer or self

    @property
    def flags(self) -> tuple[object, ...]:
        """Passes with the same can share a precompiled header."""
        return self.compiler, self.options, self.side, self.arch

    @property
    def language_flags(self) -> list[str]:
        if not self.side:
            return ["-x", "c++"]
        return ["-x", "hip", f"--cuda-{self.side}-only", f"--offload-arch={self.arch}"]

    def with_options(self, options: Iterable[Option]) -> "Pass":
        return msgspec.structs.replace(self, options=tuple(options))

    def including(self, header: str) -> "Pass":
        tracer = self.tracer and self.tracer.including(header)
        return msgspec.structs.replace(self, options=(*self.options, ("-include", header)), tracer=tracer)


class Unit(msgspec.Struct, frozen=True):
    """A source with one set of flags. `passes` holds the host's, then one for each GPU architecture."""

    name: str
    source: str
    passes: tuple[Pass, ...]
    dropped: tuple[str, ...]

    @property
    def search_passes(self) -> tuple[Pass, ...]:
        """The host pass and one device pass: the first, which is the one that --arch names."""
        return tuple(each for each in self.passes if each.arch == self.passes[0].arch)

    @property
    def is_cut_down(self) -> bool:
        return bool(self.passes[0].cut)

    def is_compiled_like(self, other: "Unit") -> bool:
        mine, theirs = ([(each.compiler, each.options, each.arch) for each in unit.passes] for unit in (self, other))
        return self.source == other.source and mine == theirs


def make_unit(
    entry: Entry,
    name: str,
    compiler: str | None = None,
    arch: str | None = None,
    sharers: Callable[[str], int] = lambda _: 1,
) -> Unit:
    """Raises Unusable for a source that cannot be worked on."""
    source = entry.source
    try:
        command = entry.read()
    except (OSError, ValueError) as error:
        raise Unusable(f"its command cannot be read ({error}); generate the compile database again") from error
    suffix = os.path.splitext(source)[1]
    by_hipcc = os.path.basename(command.program[0]).startswith("hipcc") and command.language != "c++"
    is_hip = command.language == "hip" or by_hipcc or (suffix == ".hip" and not command.language)
    if "module" in command.language or suffix in (".cppm", ".ixx", ".cxxm", ".mpp"):
        raise Unusable("it is a C++ module, and modules are not supported")
    if not is_hip and (command.language not in ("", "c++") or (suffix == ".cu" and not command.language)):
        raise Unusable(f"it is compiled as {command.language or 'CUDA'}, not as C++ or HIP")
    if not os.path.isfile(source):
        raise Unusable("it does not exist; if the build generates it, build once first")
    if not os.path.isdir(entry.directory):
        raise Unusable(f"its folder {entry.directory} does not exist; generate the compile database again")

    toolchain = (
        find_toolchain([compiler], os.getcwd()) if compiler else find_toolchain(command.program, entry.directory)
    )
    options, dropped = tuple(command.options), command.dropped
    if compiler and toolchain.is_clang and not is_hip:
        options, unknown = known_to_clang(toolchain, options)
        dropped += unknown
    whole = Pass(name, source, entry.directory, toolchain, options)
    if command.precompiled:
        whole = msgspec.structs.replace(whole, precompiled=command.precompiled, sharers=sharers(command.precompiled))
    if is_hip:
        if not toolchain.is_clang:
            raise Unusable("it is HIP, which GCC cannot compile; name a clang with --compiler")
        return Unit(name, source, _hip_passes(whole, command.archs, command.only_side, arch), tuple(dropped))
    if not toolchain.is_clang:
        clang, defaults = tracing_clang(), gcc_defaults(toolchain, of_the_toolchain(options))
        known, unknown = known_to_clang(clang, (*without(options, r"-W(?!p,).*|-pedantic.*"), *defaults))
        dropped += [f"{flag} (for tracing only)" for flag in unknown]
        tracer = Pass(name, source, entry.directory, clang, (*known, ("-w",), ("-Wno-c++11-narrowing",)))
        whole = msgspec.structs.replace(whole, tracer=tracer)
    return Unit(name, source, (whole,), tuple(dropped))


def _hip_passes(whole: Pass, named: list[str], only_side: str, chosen: str | None) -> tuple[Pass, ...]:
    archs = [arch for arch in named if arch != "native"]
    has_level = any(flag.startswith("-O") for flag, *_ in whole.options)
    if not has_level or not archs or archs != named:
        found, level = hip_defaults(whole.compiler, of_the_toolchain(whole.options), tuple(named))
        if not archs and chosen:
            archs = [chosen]
        elif not archs or archs != named:
            archs += [arch for arch in found if arch not in (each.partition(":")[0] for each in archs)]
        if level and not has_level:
            whole = whole.with_options([*whole.options, (level,)])
    if not archs:
        raise Unusable("its compiler does not say for which GPU it compiles; name one with --arch")
    archs.sort(key=lambda arch: chosen not in (arch, arch.partition(":")[0]))
    sides = [("host", archs[0], "host"), *(("device", arch, arch) for arch in archs)]
    return tuple(
        msgspec.structs.replace(whole, label=f"{whole.label} ({title})", side=side, arch=arch)
        for side, arch, title in sides
        if only_side in ("", side)
    )
