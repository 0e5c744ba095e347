"""A git revision as a snapshot, which needs no checkout."""

import io
import os
from collections.abc import Collection, Iterable

import msgspec

from ck_advisor.edits.git import GitFailed, git, git_or_none, names_in_listing
from ck_advisor.edits.snapshot import Snapshot
from ck_advisor.edits.tree import Tree
from ck_advisor.errors import InputError

_FILE, _LINK, _SUBMODULE = "100", "120000", "160000"


class Commit(msgspec.Struct, frozen=True):
    """`time` is the committer's, and `depth` counts the commits up to it. `is_edited`: the tree had more changes."""

    id: str
    subject: str
    time: int
    depth: int
    is_edited: bool = False

    @property
    def name(self) -> str:
        return self.id[:9] + ("+" if self.is_edited else "")


def find_commit(root: str, revision: str) -> Commit:
    if git_or_none(root, "rev-parse") is None:
        raise InputError(f"{root} is not in a git repository.", "Name a checkout with --root.")
    try:
        name = git(root, "rev-parse", "--verify", "--end-of-options", f"{revision}^{{commit}}").decode().strip()
        said = git(root, "rev-list", "-1", "--format=%ct %s", name, "--").decode(errors="replace")
        time, _, subject = said.splitlines()[1].partition(" ")
        return Commit(name, subject, int(time), int(git(root, "rev-list", "--count", name, "--")))
    except (GitFailed, ValueError) as error:
        fix = "Name a branch, a tag or a commit. In a shallow clone, fetch it first."
        raise InputError(f"git knows no revision {revision} in {root}.", fix) from error


def current_commit(root: str, read: Collection[str]) -> Commit | None:
    """It is edited if one of the files `read`, by their paths from the root, differs from it, or if one is gone."""
    try:
        commit = find_commit(root, "HEAD")
        changed = [*_laid_back(root, commit.id), *_untracked(root)]
    except InputError:
        return None
    is_edited = any(path in read or not os.path.lexists(os.path.join(root, path)) for path in changed)
    return msgspec.structs.replace(commit, is_edited=is_edited)


def at_commit(tree: Tree, commit: Commit) -> Snapshot:
    """Every file as it was then. What the build generates stays as it is today."""
    added = dict.fromkeys(name for name in _untracked(tree.root) if not tree.is_built(name))
    return Snapshot(tree.root).overlaid(added | _laid_back(tree.root, commit.id))


def _untracked(root: str) -> list[str]:
    """Without other repositories, which git lists as folders."""
    names = names_in_listing(git_or_none(root, "ls-files", "-z", "--others", "--exclude-standard") or b"")
    return [name for name in names if not name.endswith("/")]


def _laid_back(root: str, commit: str) -> dict[str, bytes | None]:
    """The earlier text of each tracked file that differs, also behind a link or in a submodule. None if it is new."""
    texts: dict[str, bytes | None] = {}
    try:
        options = "--raw", "-z", "--no-abbrev", "--no-renames", "--relative", "--ignore-submodules=none"
        fields = names_in_listing(git(root, "diff", *options, commit, "--"))
        blobs: dict[str, str] = {}
        for line, path in zip(fields[::2], fields[1::2], strict=True):
            old_mode, new_mode, blob, *_ = line[1:].split()
            if old_mode == new_mode == _SUBMODULE:
                texts |= {f"{path}/{name}": text for name, text in _laid_back(f"{root}/{path}", blob).items()}
            elif old_mode == _LINK:
                texts |= _behind_a_link(root, commit, path)
            elif old_mode.startswith(_FILE):
                blobs[path] = blob
            elif old_mode != _SUBMODULE and os.path.isfile(os.path.join(root, path)):
                texts[path] = None
        texts |= zip(blobs, _blobs(root, blobs.values()), strict=True)
    except (GitFailed, IndexError) as error:
        raise InputError(f"git cannot read {commit[:9]} in {root}: {error}", "Fetch that commit whole.") from error
    today = Snapshot(root)
    return {path: text for path, text in texts.items() if text != today.read(path)}


def _behind_a_link(root: str, commit: str, link: str) -> dict[str, bytes | None]:
    """The file or the files that it led to, under its own name."""
    written = os.fsdecode(git(root, "cat-file", "blob", f"{commit}:./{link}"))
    target = os.path.normpath(os.path.join(os.path.dirname(link), written))
    names = names_in_listing(git_or_none(root, "ls-tree", "-r", "-z", "--name-only", commit, "--", target) or b"")
    texts = _blobs(root, (f"{commit}:./{name}" for name in names))
    return {link + name.removeprefix(target): text for name, text in zip(names, texts, strict=True)}


def _blobs(root: str, names: Iterable[str]) -> list[bytes]:
    asked = [os.fsencode(name) + b"\n" for name in names]
    stream = io.BytesIO(git(root, "cat-file", "--batch", given=b"".join(asked)))
    return [stream.read(int(stream.readline().split()[2]) + 1)[:-1] for _ in asked]
