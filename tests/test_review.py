"""The review session, by its keys. UPDATE_SCREENS=1 writes the snapshots in screens/ anew."""

import os
import shlex
import sys
from pathlib import Path

import psutil
import pytest
from model_server import says
from projects import ENDLESS, ENDLESS_FLAGS
from reviews import ALL, FILES, made_run, reviewing, using
from test_commands import git_apply
from test_model import rewrite

from ck_advisor.review.ledger import Ledger
from ck_advisor.search.advise import Advise
from ck_advisor.session.record import new_run
from ck_advisor.settings import ModelSettings, ReviewSettings, SearchSettings
from ck_advisor.store.run_folder import open_run_folder
from ck_advisor.tui.app import ReviewApp

pytestmark = pytest.mark.anyio


@pytest.fixture
def editor(monkeypatch):
    """Sets an editor that replaces one text with another."""

    def use(old, new):
        script = (
            f"import sys, pathlib; p = pathlib.Path(sys.argv[1]); p.write_bytes(p.read_bytes().replace({old}, {new}))"
        )
        monkeypatch.setenv("VISUAL", shlex.join([sys.executable, "-c", script]))

    return use


async def test_a_whole_session(real_run):
    async with reviewing(real_run.out) as user:
        assert "0 of 3 accepted" in user.screen
        assert "Nothing is accepted yet" in await user.press("f")
        await user.select("indices")
        assert "Builds on #" in user.screen
        assert "which it builds on" in await user.press("a")
        assert "estimate" in user.screen
        assert user.decisions == {"sum": "open", "count_up": "accepted", "indices": "accepted"}
        await user.select("count_up")
        assert "Open again, since built on it" in await user.press("r")
        assert user.decisions == {"sum": "open", "count_up": "rejected", "indices": "open"}
        await user.press("u")
        await user.select("sum.hpp")
        await user.press("r", "q")

    async with reviewing(real_run.out) as user:
        assert user.decisions == {"sum": "rejected", "count_up": "accepted", "indices": "accepted"}
        await user.press("f")
        assert "Verified as a whole" in await user.wait()
        assert "checked on 1 of the 1 source" in user.words
        assert "measured" in await user.press("x")
        assert len(list((real_run.out / "accepted").glob("*.patch"))) == 2
        await user.press("f")
        await user.wait()
        assert "lists.hpp" in await user.press("a")
        await user.press("escape")
        assert real_run.changed() == set()
        await user.press("a", "y")
        await user.wait()
        assert "Applied 2 suggestions, checked on 1 of the 1 source" in user.words
        assert "Nothing to undo" in await user.press("u")
        assert user.decisions == {"sum": "rejected", "count_up": "applied", "indices": "applied"}
    assert real_run.changed() == {"lists.hpp"}
    applied = (real_run.root / "lists.hpp").read_bytes()
    (real_run.root / "lists.hpp").write_bytes(FILES["lists.hpp"])
    git_apply(real_run.root, sorted((real_run.out / "accepted").iterdir()))
    assert (real_run.root / "lists.hpp").read_bytes() == applied


async def test_a_wrong_edit_is_turned_down_and_can_be_mended(real_run, editor, monkeypatch):
    async with reviewing(real_run.out) as user:
        await user.select("sum.hpp")
        monkeypatch.setenv("VISUAL", "no-such-editor")
        assert "cannot be started" in await user.press("e")
        editor(b"nothing", b"of the kind")
        assert "Nothing was changed" in await user.press("escape", "e")
        await user.press("a")
        await user.select("sum.hpp")
        editor(b"Ns + ... +", b"Ns | /* mine */ ... |")
        await user.press("e")
        assert "Turned down as changed" in await user.wait()
        editor(b"| /* mine */ ... |", b"+ /* mine */ ... +")
        await user.press("e")
        assert "has passed" in await user.wait()
        assert "in place of" in await user.press("a")
        assert (user.decisions["sum"], user.decisions["sumb"]) == ("rejected", "accepted")
    assert real_run.apply().returncode == 0
    assert b"/* mine */" in (real_run.root / "sum.hpp").read_bytes()


async def test_the_model_gets_the_hint_and_its_exchange_is_shown(real_run, server):
    async with reviewing(real_run.out) as user:
        assert "--model NAME" in await user.press("m")
    server.replies = [says(rewrite("(Ns * ... * 1)")), says(rewrite("(0 + ... + Ns)"))]
    async with reviewing(real_run.out, model=ModelSettings("small", server.asking[-1])) as user:
        await user.select("sum.hpp")
        await user.press("m", *"fold left", "enter")
        assert "has passed" in await user.wait()
        assert "fold left" in server.prompt(0)
        assert "Turned down (1)" in user.screen
        assert "small, round 2" in await user.press("right")
        assert "(0 + ... + Ns)" in user.words


async def test_a_hotspot_gets_a_proposal(make_project, tmp_path):
    use = '#include "all.hpp"\n' + "".join(f"bool b{n} = all<{'true, ' * n}false>::value;\n" for n in range(40))
    project = make_project({"all.hpp": ALL, "use.cpp": use})
    assert project.cli("advise", "--only", "sort").returncode == 0
    async with reviewing(tmp_path / "ck-advisor-run", (160, 50)) as user:
        assert "The run offered nothing" in user.screen
        await user.press("2")
        for words in ("all.hpp:2", "struct all<B, Bs...>", "all<true, true", "use.cpp"):
            assert words in user.screen
        await user.press("p")
        assert "#1 has passed" in await user.wait()
        await user.press("2", "p")
        await user.wait()
        assert "No further rule fits all" in user.words


async def test_a_live_run_fills_the_list_and_keeps_early_decisions(real_run, tmp_path):
    build = real_run.project.build(files=(Path("use.cpp"),))
    with open_run_folder(tmp_path / "live") as folder:

        def work(executor, emit):
            return Advise(build, SearchSettings(portable=True), executor, folder, emit).run()

        async with using(ReviewApp(Ledger(folder, new_run(build)), ReviewSettings(2), work)) as user:
            while "checking" not in user.screen:
                assert user.app.background
                await user.press()
            assert "Wait for what is running" in await user.press("a", "f")
            assert "The run has ended" in await user.wait()
            assert sorted(user.decisions.values()) == ["accepted", "open", "open"]


async def test_compiles_can_be_cancelled_while_the_keys_answer(real_run):
    (real_run.root / "use.cpp").write_text(FILES["use.cpp"] + ENDLESS)
    database = real_run.root / "build/compile_commands.json"
    database.write_text(database.read_text().replace('"-c"', f'"{ENDLESS_FLAGS}", "-c"'))
    async with reviewing(real_run.out) as user:
        await user.press("A", "f")
        while "Tracing" not in user.screen or not psutil.Process().children():
            assert user.app.background, user.screen
            await user.press()
        assert "[2 Hotspots" in await user.press("2")
        assert "Compiles are running" in await user.press("q")
        await user.press("escape", "c")
        assert "Cancelled." in await user.wait()
        assert not [each for each in psutil.Process().children(recursive=True) if "use.cpp" in str(each.cmdline())]


@pytest.mark.parametrize("size", [(80, 24), (160, 50)])
async def test_the_screens(tmp_path, size):
    steps = [(), ("j", "a"), ("k", "k", "right"), ("2",), ("right",), ("3",), ("4", "j"), ("question_mark",)]
    async with reviewing(made_run(tmp_path), size) as user:
        screens = [await user.press(*keys) for keys in steps]
    for words in ("faster", "lighter", "×0.80 (0.77–0.83)", "a Accept", "q Quit"):
        assert words in screens[0]
    text = "".join(f"### then: {' '.join(keys)}\n{screen}\n" for keys, screen in zip(steps, screens, strict=True))
    snapshot = Path(__file__).with_name("screens") / f"{size[0]}x{size[1]}.txt"
    if os.environ.get("UPDATE_SCREENS"):
        snapshot.write_text(text)
    assert text == snapshot.read_text()


async def test_the_mouse_selects_sorts_and_turns_pages(tmp_path):
    async with reviewing(made_run(tmp_path)) as user:

        async def click(words):
            y, line = next((y, line) for y, line in enumerate(user.screen.splitlines()) if words in line)
            await user.pilot.click(offset=(line.index(words), y))
            return await user.press()

        assert "Flatten lib::indices" in await click("lib::indices")
        assert "Caveats" in await click("Evidence") + await user.press("space")
        await click("Hotspots")
        assert "▸ std::tuple" in await click("Count")
        assert "▸ lib::sum" in await user.press("S")


@pytest.mark.parametrize("size", [(80, 24), (160, 50), (30, 8)])
async def test_text_stays_text(tmp_path, size):
    escapes = "[bold]x[/] [@click=app.quit]y \x1b[31mred\x1b]0;title\x07\x9b2J\u202e"
    name = "n" * 100_000 + "::a<b[3]>[i]"
    async with reviewing(made_run(tmp_path, name, escapes, escapes), size) as user:
        keys = [
            "a",
            "right",
            "j",
            "right",
            "right",
            "space",
            "2",
            "right",
            "3",
            "right",
            "slash",
            "[",
            "b",
            "]",
            "enter",
        ]
        seen = "".join([user.screen] + [await user.press(key) for key in keys])
    assert all(char.isprintable() or char == "\n" for char in seen)
    for words in ("a<b[3]>[i]", "[bold]x[/] [@click=app.quit]y  [31mred", "/[b]") if size[0] >= 80 else ():
        assert words in seen
    assert "[[nodiscard]]" in seen or size[0] < 160
