"""A git revision as a snapshot, which needs no checkout."""

import io
import os

import msgspec

from ck_advisor.edits.git import GitFailed, git, git_or_none, names_in_listing
from ck_advisor.edits.snapshot import Snapshot
from ck_advisor.edits.tree import Tree, is_source_name
from ck_advisor.errors import InputError

_ABSENT, _FILE = "000000", "100"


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


def current_commit(root: str) -> Commit | None:
    try:
        commit = find_commit(root, "HEAD")
        return msgspec.structs.replace(commit, is_edited=bool(_laid_back(root, commit)))
    except InputError:
        return None


def at_commit(tree: Tree, commit: Commit) -> Snapshot:
    """The C++ files as they were then. Submodules, links, and what the build generates stay as they are today."""
    untracked = names_in_listing(git_or_none(tree.root, "ls-files", "-z", "--others", "--exclude-standard") or b"")
    own = set(tree.own_sources) if untracked else set()
    added = dict.fromkeys(name for name in untracked if os.path.join(tree.root, name) in own)
    return Snapshot(tree.root).overlaid(added | _laid_back(tree.root, commit))


def _laid_back(root: str, commit: Commit) -> dict[str, bytes | None]:
    """The earlier text of each tracked file that differs; None if there was none."""
    try:
        options = "--raw", "-z", "--no-abbrev", "--no-renames", "--relative"
        fields = names_in_listing(git(root, "diff", *options, commit.id, "--"))
        blobs: dict[str, str | None] = {}
        for line, path in zip(fields[::2], fields[1::2], strict=True):
            old_mode, new_mode, blob, *_ = line[1:].split()
            if is_source_name(path) and all(mode.startswith((_ABSENT, _FILE)) for mode in (old_mode, new_mode)):
                blobs[path] = None if old_mode == _ABSENT else blob
        asked = "".join(f"{blob}\n" for blob in blobs.values() if blob).encode()
        stream = io.BytesIO(git(root, "cat-file", "--batch", given=asked))
        texts = {
            path: stream.read(int(stream.readline().split()[2]) + 1)[:-1] if b else None for path, b in blobs.items()
        }
    except (GitFailed, IndexError) as error:
        raise InputError(f"git cannot read {commit.name} in {root}: {error}", "Fetch that commit whole.") from error
    today = Snapshot(root)
    return {path: text for path, text in texts.items() if text != today.read(path)}
