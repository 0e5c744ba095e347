import shutil
import subprocess

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ck_advisor.edits.diffs import unified_diff
from ck_advisor.edits.formatting import Formatter
from ck_advisor.edits.patch_reader import patch_change, read_patch
from ck_advisor.edits.snapshot import Conflict, Snapshot
from ck_advisor.edits.tree import Tree, default_root
from ck_advisor.errors import InputError

needs_git = pytest.mark.skipif(not shutil.which("git"), reason="git is not installed")
OLD = b"one\ntwo \xe9\nthree\nfour\nfive\n"
NEW = b"one\n2 \xe9\nthree\nfour\nfive"


def change(tree, **files):
    return tree.change_to(tree.overlaid(files))


def test_changes_merge_unless_they_overlap(tmp_path):
    (tmp_path / "a").write_bytes(OLD)
    tree = Snapshot(str(tmp_path))
    first = tree.apply(change(tree, a=b"top\n" + OLD.replace(b"three", b"3")))
    assert (
        first.apply(change(tree, a=b"top\n" + OLD + b"six\n")).read("a") == b"top\none\ntwo \xe9\n3\nfour\nfive\nsix\n"
    )
    with pytest.raises(Conflict):
        first.apply(change(tree, a=OLD.replace(b"three", b"III")))
    assert (tmp_path / "a").read_bytes() == OLD


LINES = st.lists(st.sampled_from([b"a\n", b"b\r\n", b"\n", b"-- c\n", b"\xff\x0c\n"]), min_size=1, max_size=12)
CONTENTS = st.builds(lambda lines, tail: b"".join(lines) + tail, LINES, st.sampled_from([b"", b"end"]))


@settings(derandomize=True, max_examples=150, database=None, deadline=None)
@given(CONTENTS, CONTENTS)
def test_a_written_diff_reads_back(tmp_path_factory, old, new):
    folder = tmp_path_factory.getbasetemp()
    tree = Snapshot(str(folder), (("dir/é x.hpp", old),))
    wanted = tree.change_to(tree.overlaid({"dir/é x.hpp": new, "dir/new.hpp": new}))
    (folder / "written.patch").write_bytes(b"A message\n---\n" + unified_diff(wanted))
    assert patch_change(read_patch(folder / "written.patch"), tree) == wanted


@needs_git
@pytest.mark.parametrize(
    "command",
    [
        "git diff",
        "git diff --no-prefix",
        "git diff -U0",
        "git commit -qam subject && git format-patch -1 --stdout",
        "diff -u ../old.hpp 'src/ä b.hpp'",
        "cp ../old.hpp 'src/ä b.hpp.orig' && diff -u 'src/ä b.hpp.orig' \"$PWD/src/ä b.hpp\"",
        "git diff | sed 's/$/\\r/'",
    ],
)
def test_patches_as_tools_write_them(tmp_path, command):
    root = tmp_path / "root"
    file = root / "src" / "ä b.hpp"
    file.parent.mkdir(parents=True)
    for path in (file, tmp_path / "old.hpp"):
        path.write_bytes(OLD)
    setup = (
        "git init -q && git config user.name t && git config user.email t@example.org && git add . && git commit -qm a"
    )
    subprocess.run(setup, shell=True, cwd=root, check=True)
    file.write_bytes(NEW)
    subprocess.run(f"({command}) > ../it.patch", shell=True, cwd=root, check=False)
    file.write_bytes(OLD)
    [changed] = patch_change(read_patch(tmp_path / "it.patch"), Snapshot(str(root))).files
    assert (changed.path, changed.result) == ("src/ä b.hpp", NEW)


def test_a_patch_in_utf_16_is_explained(tmp_path):
    (tmp_path / "it.patch").write_text("--- a/x\n+++ b/x\n@@ -1 +1 @@\n-old\n+new\n", encoding="utf-16")
    with pytest.raises(InputError, match="UTF-16"):
        read_patch(tmp_path / "it.patch")


def test_a_patch_cannot_reach_outside_the_root(tmp_path):
    (tmp_path / "root").mkdir()
    (tmp_path / "it.patch").write_text("--- /dev/null\n+++ b/../outside.hpp\n@@ -0,0 +1 @@\n+int x;\n")
    with pytest.raises(Conflict, match="not under the root"):
        patch_change(read_patch(tmp_path / "it.patch"), Snapshot(str(tmp_path / "root")))


@pytest.mark.skipif(not shutil.which("clang-format-19"), reason="clang-format-19 is not installed")
def test_only_changed_lines_are_formatted(tmp_path):
    (tmp_path / ".clang-format").write_text("BasedOnStyle: LLVM\nAlignConsecutiveAssignments: true\n")
    old = "// é\r\nstruct s {\r\n  int a = 1;\r\n  int b = 2;\r\n  int   c=3;\r\n};\r\n".encode()
    (tmp_path / "a.hpp").write_bytes(old)
    edit = change(Snapshot(str(tmp_path)), **{"a.hpp": old.replace(b"  int b = 2;", b"int   longer=2+2;")})
    formatted, caveats = Formatter(str(tmp_path), "clang-format-19").format(edit)
    assert (formatted.files[0].result, caveats) == (old.replace(b"  int b = 2;", b"  int longer = 2 + 2;"), [])


CALL = "int total = accumulate([](int a, int b) { return a + b; },\n                       the_first_argument);\n"
LOOP = "void f() {\n  each([](int i) {\n    a(i);\n    b(i);\n  });\n}\n"
DEEPER = "void f() {\n  if (n)\n    for (int i : all) {\n%s    }\n}\n"
FOLLOWERS = {
    "the rest of a statement": (
        CALL,
        CALL.replace("[](int a, int b) { return a + b; }", "plus{}"),
        "int total = accumulate(plus{}, the_first_argument);\n",
    ),
    "a deeper body": (LOOP, DEEPER % "    a(i);\n    b(i);\n", DEEPER % "      a(i);\n      b(i);\n"),
    "not a line that was out of style": (
        LOOP.replace("    b(i)", "         b(i)"),
        DEEPER % "    a(i);\n         b(i);\n",
        DEEPER % "      a(i);\n         b(i);\n",
    ),
}


@pytest.mark.skipif(not shutil.which("clang-format-19"), reason="clang-format-19 is not installed")
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize("case", FOLLOWERS)
def test_lines_that_a_change_puts_out_of_style_follow_it(tmp_path, case, line_end):
    (tmp_path / ".clang-format").write_text("BasedOnStyle: LLVM\nColumnLimit: 60\n")
    old, new, wanted = (f"int   loose;\n{each}".replace("\n", line_end).encode() for each in FOLLOWERS[case])
    (tmp_path / "a.hpp").write_bytes(old)
    edit = change(Snapshot(str(tmp_path)), **{"a.hpp": b"// moved down" + line_end.encode() + new})
    formatted, _ = Formatter(str(tmp_path), "clang-format-19").format(edit)
    assert formatted.files[0].result == b"// moved down" + line_end.encode() + wanted


def test_without_git_the_root_takes_in_the_headers_beside_the_sources(tmp_path):
    headers = [str(tmp_path / "headers"), "/usr/include"]
    assert default_root([str(tmp_path / "apps/a.cpp")], str(tmp_path / "build"), headers) == str(tmp_path)


@needs_git
def test_what_may_be_edited(tmp_path):
    root = tmp_path / "root"
    for folder in ("src", "out", "vendor/lib/.git", "ignored/own"):
        (root / folder).mkdir(parents=True)
    (root / ".gitignore").write_text("ignored/\n")
    (root / "link").symlink_to(tmp_path)
    subprocess.run(["git", "init", "-q"], cwd=root, check=True)
    assert default_root([str(root / "src/a.cpp")], str(root / "out")) == str(root)
    tree = Tree(str(root), str(root / "out"))
    assert tree.refusal("src/a.hpp") is None
    for path, why in [
        ("out", "build folder"),
        ("vendor/lib", "submodule"),
        ("ignored", "ignored"),
        ("link", "outside"),
    ]:
        assert why in tree.refusal(f"{path}/a.hpp")
    assert Tree(str(root / "ignored/own"), str(root / "out")).refusal("a.hpp") is None
