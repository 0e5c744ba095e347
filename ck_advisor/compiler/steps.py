"""A build's compiles as it would run them: of one source or a unity batch, with or without a precompiled header."""

import os
import re
import sys
from typing import ClassVar

import msgspec
from xxhash import xxh3_128_hexdigest

from ck_advisor.compiler.code_flags import as_the_front_end_has_it
from ck_advisor.compiler.fingerprint import Fingerprint, fingerprint_of
from ck_advisor.compiler.jobs import Result, object_mode
from ck_advisor.compiler.precompiled import Header, as_built, precompiled
from ck_advisor.compiler.process import Outcome, Workspace, run
from ck_advisor.compiler.stage import Stage
from ck_advisor.compiler.units import Pass
from ck_advisor.edits.snapshot import Snapshot

_SMALL_LISTING = 20_000
_UNDEFINED = re.compile(r"undefined (?:reference to [`']|symbol: )([\w.$]+)")


class Holder(msgspec.Struct, frozen=True):
    """A new source that holds functions for others. `files` has its text, and that of a header which declares them."""

    pass_: Pass
    files: tuple[tuple[str, bytes], ...]


class Step(msgspec.Struct, frozen=True):
    """It stands for the `members`, which today's build compiles one by one, and has the flags of `pass_`.

    It is linked with its `holder`, which has the same header. Its `implementation` has none, and defines the part
    of a library that a macro has each member define today.
    """

    members: tuple[Pass, ...]
    pass_: Pass
    header: Header | None = None
    holder: Holder | None = None
    implementation: Holder | None = None

    @classmethod
    def of(cls, pass_: Pass) -> "Step":
        """As today's build has it."""
        return cls((pass_,), *as_built(pass_))

    @property
    def is_batch(self) -> bool:
        return len(self.members) > 1

    @property
    def shares_code(self) -> bool:
        return bool(self.header and self.header.holds_code)

    @property
    def holding(self) -> "Step | None":
        """Its holder's compile, which has no members."""
        return Step((), self.holder.pass_, self.header, self.holder) if self.holder else None

    @property
    def implementing(self) -> "Step | None":
        return Step((), self.implementation.pass_, None, self.implementation) if self.implementation else None

    @property
    def linked(self) -> list["Step"]:
        """The compiles of the new sources that it needs."""
        return [each for each in (self.implementing, self.holding) if each]

    @property
    def new_files(self) -> dict[str, bytes]:
        parts = self.header, self.holder, self.implementation
        return {path: text for part in parts if part for path, text in part.files}


class Built(Result, frozen=True):
    """`header` is the outcome for the precompiled one, and `outcome` holds none of its time.

    `listing` is a hash of the text that the fingerprint is of. A holder is also linked by itself, in `link_seconds`,
    and so is a user of its code: `undefined` has the symbols that the compiler's own libraries do not give it.
    """

    header: Outcome | None = None
    fingerprint: Fingerprint = Fingerprint()
    listing: str = ""
    undefined: tuple[str, ...] = ()
    link_seconds: float = 0.0


class RunStep(msgspec.Struct, frozen=True):
    """With the build's own flags; or, if it `is_compared`, with those that give its fingerprint.

    That is left empty for a `known_listing`, which a precompiled header mostly gives: reading one takes long.
    """

    cached: ClassVar[bool] = True
    step: Step
    snapshot: Snapshot
    is_compared: bool = False
    known_listing: str = ""

    @property
    def pass_(self) -> Pass:
        return as_the_front_end_has_it(self.step.pass_) if self.is_compared else self.step.pass_

    def run(self, workspace: Workspace) -> Built:
        snapshot = self.snapshot.overlaid(self.step.new_files)
        if not (header := self.step.header):
            return self._compile(Stage(self.pass_, snapshot, workspace))
        if self.is_compared:
            # A user is compared with the functions in it. Generated elsewhere, they get other landing pads.
            holds_code = header.holds_code and not self.step.members
            header = msgspec.structs.replace(header, pass_=as_the_front_end_has_it(header.pass_), holds_code=holds_code)
        with precompiled(header, snapshot, workspace) as made:
            built = self._compile(made.stage(self.pass_, workspace)) if made.outcome.ok else Built(made.outcome)
        # The header's own files lie in a folder that is soon gone.
        read = {*made.outcome.read, *(path for path in built.outcome.read if not path.startswith(made.folder))}
        outcome = msgspec.structs.replace(built.outcome, read=tuple(sorted(read)))
        return msgspec.structs.replace(built, outcome=outcome, header=msgspec.structs.replace(made.outcome, read=()))

    def _compile(self, stage: Stage) -> Built:
        folder, source = stage.workspace.folder, None
        if len(self.step.members) != 1:  # a holder is a new file, which clang's driver would not find
            sources = self.step.members or (self.step.pass_,)
            lines = (f'#include "{stage.overlay.path(each.source)}"\n' for each in sources)
            (folder / "unity.cxx").write_bytes(os.fsencode("".join(lines)))
            source = str(folder / "unity.cxx")
        every_error = ["-ferror-limit=0"] if stage.pass_.compiler.is_clang else []
        if not self.is_compared:
            outcome = stage.compile([*every_error, *(mode := object_mode(stage.pass_, stage.workspace))], source)
            is_linked = outcome.ok and (self.step.shares_code or not self.step.members)
            return _linked(self.pass_, mode[-1], outcome, stage.workspace) if is_linked else Built(outcome)
        listing, reply = folder / "out.s", folder / "fingerprint"
        if not (outcome := stage.compile([*every_error, "-S", "-o", str(listing)], source)).ok:
            return Built(outcome)
        if (digest := xxh3_128_hexdigest(listing.read_bytes())) == self.known_listing:
            return Built(outcome, listing=digest)
        if listing.stat().st_size < _SMALL_LISTING:
            return Built(outcome, None, fingerprint_of(listing.read_text(errors="replace")), digest)
        # In a process of its own, since threads would take turns at it.
        command = [sys.executable, "-P", "-m", Fingerprint.__module__, str(listing), str(reply)]
        if not (reading := run(command, str(folder), stage.workspace)).ok:
            return Built(reading)
        return Built(outcome, None, msgspec.msgpack.decode(reply.read_bytes(), type=Fingerprint), digest)


def _linked(pass_: Pass, object_: str, compiled: Outcome, workspace: Workspace) -> Built:
    flags = [word for option in pass_.options for word in option]
    flags += ["-w", "-Wl,--warn-unresolved-symbols,--no-demangle", "-o", f"{object_}.linked"]
    flags += ["-Qunused-arguments"] if pass_.compiler.is_clang else []
    if not (linking := run([*pass_.compiler.command, object_, *flags], pass_.directory, workspace)).ok:
        return Built(linking)
    undefined = tuple(sorted({*_UNDEFINED.findall(linking.diagnostics)} - {"main"}))
    return Built(compiled, undefined=undefined, link_seconds=linking.cpu_seconds)
