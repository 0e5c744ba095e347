"""A scratch copy of a CMake project, configured with the user's cache. The user's folders are only read."""

import contextlib
import os
import re
import shutil
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from ck_advisor.compiler.process import Limits, Workspace, run
from ck_advisor.compiler.scratch import PREFIX, scratch_folder
from ck_advisor.compiler.shelf import Shelf
from ck_advisor.edits.git import GitFailed, git, git_or_none
from ck_advisor.edits.snapshot import Snapshot
from ck_advisor.edits.tree import is_project_folder
from ck_advisor.errors import Stopped

CACHE = "CMakeCache.txt"
_MOST_GB = 4
_BUILD_PRODUCT = re.compile(r".*\.(?:o|obj|d|gch|pch|dwo|ninja)|\.ninja_\w+|Makefile2?|compile_commands\.json")
_BUILD_FOLDER = re.compile(r"\.cmake|\.o|Testing|.*\.dir")
# Neither curl nor git can go through such a proxy, so a configure step that downloads fails before it connects.
_OFFLINE = [*(f"{name}_proxy=offline://" for name in ("http", "https", "ftp", "all")), "no_proxy=", "NO_PROXY="]
_OFFLINE += ["GIT_ALLOW_PROTOCOL=file"]
_ONE_MOMENT = "SOURCE_DATE_EPOCH=1700000000"  # for string(TIMESTAMP)
_SETTINGS = ["-DCMAKE_EXPORT_COMPILE_COMMANDS=ON", "-DFETCHCONTENT_FULLY_DISCONNECTED=ON"]
_SETTINGS += ["-DCMAKE_INTERMEDIATE_DIR_STRATEGY=FULL", "-DCMAKE_EXPORT_NO_PACKAGE_REGISTRY=ON"]


class NotConfigured(Exception):
    """The message names the cause."""


def cmake_cache(build_folder: str) -> dict[str, str]:
    """Empty where CMake did not make the folder."""
    with contextlib.suppress(FileNotFoundError):
        text = os.fsdecode(Path(build_folder, CACHE).read_bytes())
        return dict(re.findall(r"(?m)^([\w.+-]+):\w+=([^\r\n]*)", text))
    return {}


class CMakeCopy:
    """Each file lies at its own absolute path below `prefix`, so that relative paths between folders hold."""

    def __init__(self, root: str, build_folder: str, folder: Path, should_stop: Callable[[], bool]) -> None:
        self.cache, self.prefix = cmake_cache(build_folder), str(folder / "copy")
        self.home, self.build_folder = self.cache["CMAKE_HOME_DIRECTORY"], self.cache["CMAKE_CACHEFILE_DIR"]
        self._workspace, self._left = Workspace(folder, Limits(), should_stop, Shelf(0)), _MOST_GB * 10**9
        self._laid: set[str] = set()
        if not os.path.isdir(self.home) or os.path.realpath(self.build_folder) != os.path.realpath(build_folder):
            raise NotConfigured(f"its {CACHE} was written for another folder")
        if self.cache.get("CMAKE_CONFIGURATION_TYPES") and "Multi-Config" in self.cache.get("CMAKE_GENERATOR", ""):
            raise NotConfigured("it is built in several configurations at once")
        real_home = os.path.realpath(self.home)
        self._tops = [root if Path(real_home).is_relative_to(root) else real_home, os.path.realpath(build_folder)]
        self._copy_all()

    def place_of(self, path: str) -> Path:
        return Path(self.prefix + path)

    def read(self, path: str) -> str:
        """A file of the copy, by the user's path, and with the user's paths in it."""
        return os.fsdecode(self.place_of(path).read_bytes()).replace(self.prefix, "")

    def configure(self, snapshot: Snapshot) -> None:
        """Raises NotConfigured."""
        laid = {snapshot.absolute(path) for path, _ in snapshot.files}
        for path in laid | self._laid:
            (place := self.place_of(path)).unlink(missing_ok=True)
            if (content := snapshot.read(path)) is not None:
                place.parent.mkdir(parents=True, exist_ok=True)
                place.write_bytes(content)
        self._laid, build = laid, self.place_of(self.build_folder)
        (build / ".cmake/api/v1/query").mkdir(parents=True, exist_ok=True)
        (build / ".cmake/api/v1/query/codemodel-v2").touch()
        command = [self.cache["CMAKE_COMMAND"], "-S", str(self.place_of(self.home)), "-B", str(build), *_SETTINGS]
        outcome = run(["env", *_OFFLINE, _ONE_MOMENT, *command], str(build), self._workspace)
        if not outcome.ok:
            said = outcome.diagnostics.replace(self.prefix, "")
            error = " ".join(said[max(said.find("CMake Error"), 0) :].split()[:60])
            raise NotConfigured(f"it does not configure in a scratch copy: {error}")

    def _copy_all(self) -> None:
        sources, build = self._tops
        self.place_of(sources).parent.mkdir(parents=True)
        # Projects ask git for their version. A clone that borrows the objects cannot write to the user's repository.
        if Path(sources, ".git").exists():
            git_or_none(sources, "clone", "-q", "--shared", "--no-checkout", sources, str(self.place_of(sources)))
            _hide_changes(str(self.place_of(sources)))
        self._copy(sources, is_built=sources == build)
        if build != sources:
            self._copy(build, is_built=True)
        for spelt in (self.home, self.build_folder):
            if not (place := self.place_of(spelt)).exists():  # CMake was given a path through a link
                place.parent.mkdir(parents=True, exist_ok=True)
                place.symlink_to(self.place_of(os.path.realpath(spelt)))
        tops = "|".join(map(re.escape, {*self._tops, self.home, self.build_folder}))
        text = os.fsdecode(Path(build, CACHE).read_bytes())
        moved = re.sub(rf"(?<=[=; ])(?:{tops})(?=[/;\s])", lambda found: self.prefix + found[0], text)
        # A program of the user's that was not copied stays where it is.
        program = re.compile(rf"(?m)(?<=:FILEPATH=){re.escape(self.prefix)}(.*)$")
        moved = program.sub(lambda found: found[1] if os.access(found[1], os.X_OK) else found[0], moved)
        self.place_of(build).joinpath(CACHE).write_bytes(os.fsencode(moved))

    def _copy(self, folder: str, is_built: bool) -> None:
        """Never by links, through which CMake could write. Other builds, and what this one has made, are left out."""
        if self._workspace.should_stop():
            raise Stopped
        self.place_of(folder).mkdir(parents=True, exist_ok=True)
        for each in os.scandir(folder):
            if each.name == ".git" or each.name.startswith(PREFIX):
                continue
            if each.is_symlink():
                goal = os.path.realpath(each.path)
                is_copied = any(Path(goal).is_relative_to(top) for top in self._tops)
                self.place_of(each.path).symlink_to(self.place_of(goal) if is_copied else goal)
            elif each.is_dir():
                is_other = os.path.exists(os.path.join(each.path, CACHE)) or not is_project_folder(each.path)
                if not is_other and not (is_built and _BUILD_FOLDER.fullmatch(each.name)):
                    self._copy(each.path, is_built and not each.name.endswith("-src"))
            elif each.is_file() and not (is_built and _is_product(each)) and os.access(each.path, os.R_OK):
                if (left := self._left - each.stat().st_size) < 0:
                    raise NotConfigured(f"a scratch copy of it would take more than {_MOST_GB} GB")
                self._left = left
                shutil.copy2(each.path, self.place_of(each.path))


def _hide_changes(clone: str) -> None:
    """A version such as v1.2-dirty must not differ for the patch's sake."""
    own = partial(git, clone, environment={"GIT_DIR": ".git", "GIT_INDEX_FILE": ".git/index"})
    with contextlib.suppress(GitFailed):
        own("read-tree", "HEAD")
        own("update-index", "--assume-unchanged", "-z", "--stdin", given=own("ls-files", "-z"))
        own("config", "status.showUntrackedFiles", "no")


def _is_product(file: os.DirEntry[str]) -> bool:
    if _BUILD_PRODUCT.fullmatch(file.name):
        return True
    if "." in file.name or not os.access(file.path, os.X_OK):
        return False
    with open(file.path, "rb") as opened:
        return opened.read(4) == b"\x7fELF"


@contextlib.contextmanager
def cmake_copy(root: str, build_folder: str, should_stop: Callable[[], bool] = bool) -> Iterator[CMakeCopy]:
    """Raises NotConfigured."""
    with scratch_folder() as folder:
        yield CMakeCopy(root, build_folder, folder, should_stop)
