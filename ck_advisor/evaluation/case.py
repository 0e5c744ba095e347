"""A case's folder."""

import fnmatch
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, TypeVar

import msgspec

from ck_advisor.errors import InputError

# In a wheel the cases lie inside the package; in a checkout, beside it.
_OWN_FOLDERS = Path(__file__).with_name("cases"), Path(__file__).parents[2] / "eval" / "cases"
RecordT = TypeVar("RecordT")


class Malformed(Exception):
    """Its text is the case's fault."""


class About(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """case.toml. A model is asked about the family `hotspot`, or else about the costliest."""

    technique: str
    about: str = ""
    kind: Literal["rewrite", "trap", "cheap"] = "rewrite"
    split: Literal["dev", "test"] = "dev"
    standard: Literal[11, 14, 17, 20, 23] = 17
    hip: bool = False
    hotspot: str = ""
    flags: tuple[str, ...] = ()


class Mutant(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """In the reference's `file`, the one `old` becomes `new`."""

    kind: str
    file: str
    old: str
    new: str


class _Mutants(msgspec.Struct, forbid_unknown_fields=True):
    mutant: list[Mutant] = []


@dataclass(frozen=True)
class Case:
    """`reference` is laid over `sources`. A case that is cheap already has none."""

    name: str
    about: About
    sources: dict[str, bytes]
    reference: dict[str, bytes]
    checks: bytes
    mutants: list[Mutant]

    def mutated(self, mutant: Mutant) -> dict[str, bytes]:
        text = (self.sources | self.reference).get(mutant.file, b"").replace(b"\r\n", b"\n")
        if (count := text.count(mutant.old.encode())) != 1:
            raise Malformed(f"its old text occurs {count} times in {mutant.file}, and must occur once")
        return self.reference | {mutant.file: text.replace(mutant.old.encode(), mutant.new.encode())}


def case_folders(folder: Path | None, patterns: Sequence[str]) -> list[Path]:
    folder = folder or next(filter(Path.is_dir, _OWN_FOLDERS))
    if not folder.is_dir():
        raise InputError(f"--cases {folder} is not a folder.", "Name one that holds a folder for each case.")
    found = sorted(each for each in folder.iterdir() if each.is_dir() and not each.name.startswith("."))
    found = [folder.absolute()] if (folder / "case.toml").exists() else found
    chosen = [each for each in found if any(fnmatch.fnmatchcase(each.name, p) for p in patterns or ["*"])]
    if not chosen:
        called = f" called {' or '.join(patterns)}" if patterns else ""
        raise InputError(f"{folder} holds no case{called}.", "A case is a folder with case.toml, src and checks.cpp.")
    return chosen


def read_case(folder: Path) -> Case:
    try:
        about = _record(folder / "case.toml", About)
        mutants = _record(folder / "mutants.toml", _Mutants).mutant if (folder / "mutants.toml").exists() else []
        sources, reference = _files(folder / "src"), _files(folder / "reference")
        checks = (folder / "checks.cpp").read_bytes()
    except OSError as error:
        raise Malformed(f"{Path(error.filename).name} cannot be read: {error.strerror}") from error
    if not any(name.endswith(".cpp") for name in sources):
        raise Malformed("src holds no .cpp file")
    if about.kind == "cheap" and (reference or mutants):
        raise Malformed("a cheap case has no reference and no mutants")
    if about.kind != "cheap" and sources | reference == sources:
        raise Malformed("reference holds no file that differs from src")
    return Case(folder.name, about, sources, reference, checks, mutants)


def _record(file: Path, kind: type[RecordT]) -> RecordT:
    try:
        return msgspec.toml.decode(file.read_text("utf-8-sig", errors="replace"), type=kind)
    except msgspec.DecodeError as error:
        raise Malformed(f"{file.name}: {error}") from error


def _files(folder: Path) -> dict[str, bytes]:
    return {str(each.relative_to(folder)): each.read_bytes() for each in sorted(folder.rglob("*")) if each.is_file()}
