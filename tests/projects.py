"""Small real projects for the tests."""

import contextlib
import json
import shlex
import shutil
import subprocess
import sys
import time
from unittest import mock

import pytest
from click.testing import CliRunner

from ck_advisor.cli.main import main
from ck_advisor.compiler.build import Build
from ck_advisor.compiler.toolchain import bundled_program, find_toolchain
from ck_advisor.edits.diffs import unified_diff
from ck_advisor.session.record import new_run
from ck_advisor.session.session import Session
from ck_advisor.settings import BuildSettings
from ck_advisor.verify.baseline import take_baseline
from ck_advisor.verify.candidate import Candidate, Message, Origin, Target
from ck_advisor.verify.verdict import Timing
from ck_advisor.verify.verifier import Verifier
from ck_advisor.verify.work import count_work, shares, total

CLANG = [shutil.which("clang++-19")] if shutil.which("clang++-19") else bundled_program()
GCC = ["g++"]
HIP_FLAGS = "-x hip --offload-arch=gfx90a -nogpuinc -nogpulib"
HIP_PRELUDE = """\
#define HD __attribute__((host, device))
#define KERNEL __attribute__((global))
struct dim3 { unsigned x, y, z; };
extern "C" int hipLaunchKernel(const void*, dim3, dim3, void**, unsigned long, void*);
"""
ENDLESS = "constexpr int spin(int n) { while (n < 2) n ^= 1; return n; }\nconstexpr int never = spin(0);\n"
ENDLESS_FLAGS = "-fconstexpr-steps=2000000000"


def clang_with_a_library():
    """On a machine with no compiler, the bundled clang needs flags to find its own."""
    return list(find_toolchain(CLANG, "").command)


def as_bytes(text):
    return text if isinstance(text, bytes) else text.encode()


def run_cli(*arguments, cwd=None):
    command = [sys.executable, "-m", "ck_advisor", *map(str, arguments)]
    return subprocess.run(command, cwd=cwd, capture_output=True, errors="replace", check=False)


def time_by_counts(bench, trial, rounds):
    """In place of the time gate's clock: a compile takes as long as its counts say."""
    ratio, labels = 1 + max(shares(total(count_work(bench, trial))), key=abs), tuple(p.label for p in trial.passes)
    by_source = {trial.before.relative(pass_.source): (1.0, ratio) for pass_ in trial.passes}
    seconds = len(by_source), ratio * len(by_source)
    return Timing(ratio, ratio * 0.9999, ratio * 1.0001, rounds, *seconds, labels, by_source)


@contextlib.contextmanager
def timed_by(timer):
    with (
        mock.patch("ck_advisor.verify.verifier.time_change", timer),
        mock.patch("ck_advisor.evaluation.replay.time_change", timer),
    ):
        yield


def invoke(*arguments, cwd, timer=time_by_counts):
    """In this process, which spares each test a second of imports."""
    with contextlib.chdir(cwd), timed_by(timer):
        done = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
    return subprocess.CompletedProcess(arguments, done.exit_code, done.stdout, done.stderr)


class Project:
    def __init__(self, root, files, flags, compiler, hip, executor):
        if not shutil.which(compiler[0]):
            pytest.skip(f"{compiler[0]} is not installed")
        self.root, self.build_folder, self.executor = root, root / "build", executor
        self.build_folder.mkdir(parents=True)
        self.write(files)
        # As long a fold as today's compilers take. The tests of the older limit give their own.
        depth = [] if list(compiler) == GCC else ["-fbracket-depth=2048"]
        words = [*compiler, "-std=c++17", *depth, f"-I{root}", *shlex.split(f"{HIP_FLAGS * hip} {flags}")]
        self.write_database(
            {
                "directory": str(self.build_folder),
                "file": str(root / name),
                "arguments": [*words, "-c", str(root / name)],
            }
            for name in files
            if name.endswith(".cpp")
        )

    def write_database(self, entries):
        (self.build_folder / "compile_commands.json").write_text(json.dumps(list(entries)))

    def build(self, **settings):
        return Build(BuildSettings(self.build_folder, root=self.root, **settings))

    def session(self, sources=None, portable=False, emit=lambda _: None, slow=False):
        """On these sources, or all. `slow` ones are priced as if their front end took a minute."""
        build = self.build()
        session = Session(build, self.executor, new_run(build, portable), emit)
        units = [unit for unit in build.units(build.database.entries) if not sources or unit.name in sources]
        for pass_ in (pass_ for unit in units for pass_ in unit.passes if slow):
            session.verifier.bench.prices.note_front_end(pass_, 60)
        session.adopt(session.base, take_baseline(build, session.verifier.bench, units, emit))
        return session

    def candidate(self, name, files, saving=0):
        change = self.snapshot().change_to(self.snapshot(files))
        return Candidate(change, Target(name, name, saving), Origin("rule", "fold"), Message(name, ""))

    def passes(self):
        build = self.build()
        return [pass_ for unit in build.units(build.database.entries) for pass_ in unit.passes]

    def snapshot(self, files=None):
        return self.build().snapshot.overlaid({name: as_bytes(text) for name, text in (files or {}).items()})

    def check(self, files, sources=None):
        """The verdict of every gate but time."""
        passes = [each for each in self.passes() if not sources or each.source.endswith(sources)]
        return Verifier(self.build(), self.executor).check(self.snapshot(), self.snapshot(files), passes)

    def patch(self, files):
        path = self.root.parent / "change.patch"
        path.write_bytes(unified_diff(self.snapshot().change_to(self.snapshot(files))))
        return path

    def cli(self, *arguments, **options):
        return invoke(*arguments, "-p", self.build_folder, "--root", self.root, cwd=self.root.parent, **options)

    def contents(self):
        return {path: path.read_bytes() for path in self.root.rglob("*") if path.is_file()}

    def git(self, *arguments):
        who = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgSign=false"]
        done = subprocess.run(["git", *who, *map(str, arguments)], cwd=self.root, capture_output=True, check=True)
        return done.stdout.decode().strip()

    def commit(self, subject, files=None):
        """Writes the files, commits the whole tree, and gives the commit's id."""
        self.git("init", "-q")
        self.write({".gitignore": "build/\n", **(files or {})})
        self.git("add", "-A")
        self.git("commit", "-q", "--allow-empty", "-m", subject)
        return self.git("rev-parse", "HEAD")

    def write(self, files):
        for name, text in files.items():
            (self.root / name).parent.mkdir(parents=True, exist_ok=True)
            (self.root / name).write_bytes(as_bytes(text))


def hooked_clang(folder, hook):
    """The real clang behind a script, which first runs the shell text `hook`."""
    script = folder / "hooked-clang++"
    script.write_text(f'#!/bin/sh\n{hook}\nexec {shlex.join(clang_with_a_library())} "$@"\n')
    script.chmod(0o755)
    return [str(script)]


def wait_until(condition, seconds=120):
    ends = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < ends, "it never happened"
        time.sleep(0.05)
    return found
