"""Runs to review, and a way to press keys in one."""

import asyncio
import contextlib
import shutil
import subprocess

from projects import CLANG, Project, invoke

from ck_advisor.cli.review import open_ledger
from ck_advisor.edits.snapshot import Snapshot
from ck_advisor.settings import ReviewSettings
from ck_advisor.store.records import Run
from ck_advisor.store.run_folder import open_run_folder
from ck_advisor.traces.costs import Share
from ck_advisor.traces.ranking import Hotspot
from ck_advisor.traces.tables import Cause
from ck_advisor.tui.app import ReviewApp
from ck_advisor.verify.candidate import Candidate, Judged, Message, Origin, OwnCost, Target
from ck_advisor.verify.needs import linked
from ck_advisor.verify.stack import Stack
from ck_advisor.verify.verdict import Code, Kind, Probing, Timing, Verdict, Work

SUM = b"""\
#pragma once\r
// Gr\xfc\xdfe\r
template <int... Ns> struct sum { static constexpr int value = 0; };\r
template <int N, int... Ns> struct sum<N, Ns...> { static constexpr int value = N + sum<Ns...>::value; };\r
"""
# Both rewrites need a list of positions, which the first adds.
LISTS = b"""\
#pragma once
template <int... Is> struct seq {};

template <int N, int... Is> struct count_up : count_up<N - 1, N - 1, Is...> {};
template <int... Is> struct count_up<0, Is...> { using type = seq<Is...>; };

// The same once more, under another name.

template <int N, int... Is> struct indices : indices<N - 1, N - 1, Is...> {};
template <int... Is> struct indices<0, Is...> { using type = seq<Is...>; };
"""
ALL = b"""\
#pragma once
template <bool... Bs> struct all { static constexpr bool value = true; };
template <bool B, bool... Bs> struct all<B, Bs...> { static constexpr bool value = B && all<Bs...>::value; };
"""
USE = '#include "sum.hpp"\n#include "lists.hpp"\n#include "all.hpp"\n' + "".join(
    f"int n{n} = sum<{'1, ' * 40}{n}>::value;\ncount_up<{n + 20}>::type a{n};\nindices<{n + 10}>::type b{n};\n"
    for n in range(24)
)
FILES = {"sum.hpp": SUM, "lists.hpp": LISTS, "all.hpp": ALL, "use.cpp": USE, "other.cpp": '#include "sum.hpp"\n'}


class RealRun:
    """One `advise`, whose project and run folder each test gets back as they were."""

    def __init__(self, folder):
        self.folder, self.out = folder, folder / "work/run"
        self.project = Project(folder / "work/project", FILES, "", CLANG, False, None)
        self.root = self.project.root
        (self.root / "lists.hpp").chmod(0o750)
        done = self.project.cli("advise", "use.cpp", "--out", self.out, "--portable")
        assert done.returncode == 0, done.stderr
        shutil.copytree(folder / "work", folder / "kept")

    def restore(self):
        shutil.rmtree(self.folder / "work")
        shutil.copytree(self.folder / "kept", self.folder / "work")
        return self

    def apply(self, *flags):
        return invoke("apply", self.out, "--no-timing", *flags, cwd=self.folder)

    def changed(self):
        kept = self.folder / "kept/project"
        files = [path.relative_to(self.root) for path in self.root.rglob("*") if path.is_file()]
        own = [name for name in files if name.parts[0] != ".git"]
        return {
            str(n) for n in own if not (kept / n).exists() or (kept / n).read_bytes() != (self.root / n).read_bytes()
        }

    def git(self, *arguments):
        return subprocess.run(["git", *arguments], cwd=self.root, check=True, capture_output=True).stdout

    def commit(self):
        self.git("init", "--quiet")
        self.git("config", "user.name", "ck-advisor tests")
        self.git("config", "user.email", "tests@example.invalid")
        self.git("add", ".")
        self.git("commit", "--quiet", "-m", "Start")


def made_run(folder, template="lib::sum", words="It took one instantiation for each element.", reply=""):
    """Its figures are made up, so that a screen can be compared."""
    root = folder / "lib"
    root.mkdir()
    (root / "lists.hpp").write_bytes(LISTS)
    top, found = Snapshot(str(root)), []
    edits = [
        (template, "class-fold", b"count_up<N - 1, N - 1, Is...> {};", b"flat<N, Is...> {}; // [[nodiscard]] a<b[3]>"),
        ("lib::count_up", "pack-expansion", b"struct count_up<0, Is...>", b"struct [[deprecated]] count_up<0, Is...>"),
        ("lib::indices", "model", b"indices<N - 1, N - 1, Is...> {};", b"flat<N, Is...> {};"),
    ]
    common = {"checked": ("use.cpp",), "affected": 3, "passes": ("use.cpp",), "compilers": ("clang 19.1.7",)}
    common |= {"probes": Probing(480, 400, 0, (template,)), "code": (Code("use.cpp", "identical", 9, 9),)}
    for number, (name, technique, old, new) in enumerate(edits):
        change = top.change_to(top.overlaid({"lists.hpp": top.read("lists.hpp").replace(old, new)}))
        origin = "model" if technique == "model" else "rule"
        answer = (reply or '{"edits": []}') if origin == "model" else ""
        candidate = Candidate(
            change, Target(name, name), Origin(origin, technique, answer), Message(f"Flatten {name}", words, (words,))
        )
        work = Work("use.cpp", 9000 - 2000 * number, 7000 - 1500 * number, 8_000_000, 7_000_000)
        time = None if number else Timing(0.8, 0.77, 0.83, 10, 2.0, 1.6, ("use.cpp",))
        verdict = Verdict(Kind.FASTER if time else Kind.LIGHTER, "less work", work=(work,), time=time, **common)
        found.append(Judged(candidate, verdict, OwnCost(name, 2100, 100, 400_000, 20_000)))
        top = top.apply(change)
    shares = (Share(f"{template}<1, 2, 3>", 9000), Share(f"{template}<1>", 3000)), (Share("use.cpp", 400_000),)
    hotspots = [
        Hotspot(template, "class", 2100, 400_000, 500_000, str(root / "lists.hpp"), 4, "use.cpp", *shares),
        Hotspot("std::tuple", "class", 5000, 100_000, 700_000, "/include/tuple", 60, "use.cpp"),
    ]
    refused = Judged(found[2].candidate, Verdict(Kind.CHANGED, f"{template}<> gave 0, and gives 1. {words}", **common))
    stack = Verdict(Kind.FASTER, "less work", time=Timing(0.5, 0.47, 0.53, 10, 2.0, 1.0, ("use.cpp",)), **common)
    suggestions = linked(Stack.on(Snapshot(str(root)), found).suggestions)
    causes = [
        Cause("lists.hpp:9", "use.cpp (host)", 0, "line", 3000, 800_000, True),
        Cause(template, "use.cpp (host)", 1, "kernel", 2100, 500_000, False),
    ]
    lists = {"hotspots": hotspots, "suggestions": suggestions, "refused": [refused], "causes": causes}
    with open_run_folder(folder / "run") as opened:
        opened.save(Run(str(root), "", "", 9.0, stack=stack, **lists))
    return folder / "run"


class User:
    def __init__(self, app, pilot):
        self.app, self.pilot = app, pilot

    async def press(self, *keys):
        """Gives the screen after that."""
        await self.pilot.press(*keys)
        await self.pilot.pause()
        return self.screen

    async def wait(self):
        """Until the background has ended."""
        while self.app.background:
            await asyncio.sleep(0.05)
        return await self.press()

    async def select(self, template):
        await self.press("slash", *template, "enter", "escape")

    @property
    def screen(self):
        return "\n".join(strip.text.rstrip() for strip in self.app.screen._compositor.render_strips())

    @property
    def words(self):
        return " ".join(self.screen.replace("│", " ").split())

    @property
    def decisions(self):
        ledger = self.app.ledger
        return {
            f"{i.suggestion.candidate.target.template}{i.name.lstrip('0123456789')}": ledger.decision(i)
            for i in ledger.items
        }


@contextlib.asynccontextmanager
async def using(app, size=(80, 24)):
    try:
        async with app.run_test(size=size) as pilot:
            await pilot.pause()
            yield User(app, pilot)
    finally:
        if app.background:
            app.background.end()
    if app.failure:
        raise app.failure


@contextlib.asynccontextmanager
async def reviewing(out, size=(80, 24), **settings):
    with open_ledger(out, None, None) as ledger:
        async with using(ReviewApp(ledger, ReviewSettings(2, **settings)), size) as user:
            yield user
