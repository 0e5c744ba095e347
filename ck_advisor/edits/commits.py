"""Makes a git commit for each change beside the user's branch, and then moves the branch in one step."""

import os
import shutil
import tempfile
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path

import msgspec

from ck_advisor.edits.git import GitFailed, git
from ck_advisor.edits.snapshot import Change
from ck_advisor.errors import InputError

_WITHOUT = "or leave out --commit."


class Commits(msgspec.Struct, frozen=True):
    """They lead from the commit `old` to `new`."""

    old: str
    new: str


class Repository:
    """The one that holds `root`. Paths are from the root."""

    def __init__(self, root: str) -> None:
        self._root = root

    def require_ready(self, paths: Collection[str]) -> None:
        """So that the commits can be made, and hold nothing of the user's own work."""
        self._git("rev-parse", "--verify", "HEAD")
        self._git("var", "GIT_COMMITTER_IDENT")
        if Path(self._root, self._git("rev-parse", "--git-path", "MERGE_HEAD")).exists():
            raise InputError(f"A merge is under way in {self._root}.", f"Finish it, {_WITHOUT}")
        if (lock := Path(self._root, self._git("rev-parse", "--git-path", "index.lock"))).exists():
            raise InputError(f"Another git holds {lock}.", f"Let it end or remove that file, {_WITHOUT}")
        for path in paths:
            if self._git("status", "--porcelain", "--ignored", "--untracked-files=all", "--", path):
                cause = f"{path} is not tracked by git, or has changes that are not committed."
                raise InputError(cause, f"Commit it first, {_WITHOUT}")

    def prepare(self, steps: Sequence[tuple[str, Change]]) -> Commits:
        """From each message and change. The branch, the index and the tree stay as they are."""
        old = head = self._git("rev-parse", "HEAD")
        signs = self._git("config", "--type=bool", "--default=false", "commit.gpgSign") == "true"
        with tempfile.TemporaryDirectory(prefix="ck-advisor-commit-") as folder:
            # `git add` from a work tree of our own converts line ends exactly as it would from the user's.
            root = Path(folder, "tree", self._git("rev-parse", "--show-prefix"))
            root.mkdir(parents=True)
            aside = {
                "GIT_DIR": self._git("rev-parse", "--absolute-git-dir"),
                "GIT_WORK_TREE": f"{folder}/tree",
                "GIT_INDEX_FILE": f"{folder}/index",
            }
            beside = Repository(str(root))
            beside._git("read-tree", head, environment=aside)
            for message, change in steps:
                self._lay_out(change, root)
                beside._git("add", "--force", "--", *change.paths, environment=aside)
                tree = beside._git("write-tree", environment=aside)
                head = self._git("commit-tree", *(["-S"] if signs else []), "-p", head, tree, given=message)
        return Commits(old, head)

    def move_branch(self, commits: Commits) -> bool:
        """It may be repeated. False if the branch has moved elsewhere meanwhile."""
        head = self._git("rev-parse", "HEAD")
        if head == commits.old:
            self._git("update-ref", "-m", "ck-advisor apply", "HEAD", commits.new, commits.old)
        return head in (commits.old, commits.new)

    def refresh_index(self, paths: Collection[str]) -> None:
        """Once the tree and the branch hold the changes."""
        try:
            self._git("reset", "--quiet", "--", *paths)
        except InputError as error:
            fix = "The files and the commits are in place. Mend that, and run `ck-advisor apply` again for the index."
            raise InputError(error.cause, fix) from error

    def _lay_out(self, change: Change, root: Path) -> None:
        for file in change.files:
            copy, own = root / file.path, Path(self._root, file.path)
            copy.unlink(missing_ok=True)
            if file.result is not None:
                copy.parent.mkdir(parents=True, exist_ok=True)
                copy.write_bytes(file.result)
                if own.exists():
                    shutil.copymode(own, copy)

    def _git(self, *arguments: str, given: str = "", environment: Mapping[str, str] | None = None) -> str:
        try:
            said = git(self._root, "--literal-pathspecs", *arguments, given=given.encode(), environment=environment)
        except GitFailed as error:
            raise InputError(
                f"git {arguments[0]} failed in {self._root}:\n{error}", f"Mend that, {_WITHOUT}"
            ) from error
        return os.fsdecode(said).rstrip("\n")
