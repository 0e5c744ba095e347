"""The user's tree: where its root is, which files are its own, and which may be edited."""

import os
import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cache, cached_property
from pathlib import Path

from ck_advisor.edits.git import git_or_none, names_in_listing
from ck_advisor.edits.include_lines import includes_in
from ck_advisor.graphs import reached
from ck_advisor.settings import RUN_FILE

_IGNORED = "is ignored by git"
_SOURCE_SUFFIXES = frozenset(
    {".h", ".hh", ".hpp", ".hxx", ".h++", ".inc", ".inl", ".ipp", ".tpp", ".tcc", ".txx", ".def", ".cuh", ".in", ""}
    | {".cc", ".cpp", ".cxx", ".c++", ".cu", ".hip", ".cppm", ".ixx", ".c", ".m", ".mm", ".s", ".cl", ".i"}
)


def default_root(sources: Sequence[str], build: str, include_folders: Sequence[str] = ()) -> str:
    """The git top level of the sources; without git, the nearest folder that looks like a project's top."""
    own = [source for source in sources if not source.startswith(build + "/")] or list(sources)
    for folder in dict.fromkeys(os.path.dirname(source) for source in own[:20]):
        top = git_or_none(folder, "rev-parse", "--show-toplevel")
        if top and git_or_none(folder, "check-ignore", "-q", ".") is None:
            return os.path.realpath(os.fsdecode(top.rstrip(b"\n")))
    common = Path(os.path.commonpath([os.path.dirname(source) for source in own]))
    if common.is_relative_to(Path(build).parent):
        beside_build = [each for each in include_folders if Path(each).is_relative_to(Path(build).parent)]
        common = Path(os.path.commonpath([common, *beside_build]))
    if common.is_relative_to(build):
        return build
    if Path(build).parent in common.parents and common.name in ("src", "source", "lib", "test", "tests"):
        return str(Path(build).parent)
    while (common.parent / "CMakeLists.txt").exists() and common != common.parent:
        common = common.parent
    return str(common)


class Tree:
    """No patch is proposed for a file that `is_excluded`, by its path from the root."""

    def __init__(self, root: str, build: str, is_excluded: Callable[[str], object] = lambda _: False) -> None:
        self.root, self._is_excluded = root, is_excluded
        # A database at or above the root, or beside a build script, belongs to a build in the source tree.
        scripts = ("CMakeLists.txt", "meson.build", "configure")
        in_source = Path(root).is_relative_to(build) or any(Path(build, name).exists() for name in scripts)
        self._build = None if in_source else Path(build)
        self.refusal = cache(self._refusal)

    @cached_property
    def _under_git(self) -> bool:
        """False also for a root that an outer repository ignores whole: that one knows nothing about it."""
        return (
            git_or_none(self.root, "rev-parse") is not None
            and git_or_none(self.root, "check-ignore", "-q", ".") is None
        )

    def may_patch(self, path: str) -> bool:
        return self.refusal(path) is None and not self.is_excluded(path)

    def is_excluded(self, path: str) -> bool:
        return bool(self._is_excluded(os.path.relpath(os.path.realpath(os.path.join(self.root, path)), self.root)))

    def _refusal(self, file: str) -> str | None:
        """Why the file may not be edited, or None if it may."""
        path = Path(os.path.realpath(os.path.join(self.root, file)))
        if not path.is_relative_to(self.root):
            return f"{path} is outside the root {self.root}"
        name = path.relative_to(self.root)
        if self.is_built(str(path)):
            return f"{name} is in the build folder"
        if ".git" in name.parts or any(Path(self.root, folder, ".git").exists() for folder in name.parents[:-1]):
            return f"{name} is in a submodule or another repository"
        return f"{name} {_IGNORED}" if self.is_ignored(str(path)) else None

    def is_ignored(self, path: str) -> bool:
        """Asked in its own folder, so that a submodule's rules count too."""
        folder = next(each for each in Path(path).parents if each.is_dir())
        return self._under_git and git_or_none(str(folder), "check-ignore", "-q", "--", path) is not None

    @cached_property
    def sources(self) -> list[str]:
        """What a compiler may read under the root, as real paths: by its suffix, or because such a file includes it."""
        known, others = list[str](), defaultdict[str, list[str]](list)
        for folder, folders, names in os.walk(self.root):
            folders[:] = sorted(name for name in folders if is_project_folder(os.path.join(folder, name)))
            for name in sorted(names):
                is_known = os.path.splitext(name)[1].lower() in _SOURCE_SUFFIXES and not name.startswith(".")
                (known if is_known else others[name]).append(os.path.join(folder, name))

        def included(path: str) -> list[str]:
            names = (os.path.basename(name) for _, name in includes_in(Path(path).read_bytes()))
            return [each for name in names for each in others.get(name, ()) if _is_text(each)]

        return reached(filter(_is_text, known), included)

    @cached_property
    def own_sources(self) -> list[str]:
        """Those that may be patched. Git is asked once for all of them."""
        listed = None
        if self._under_git:
            listing = git_or_none(self.root, "ls-files", "-z", "--cached", "--others", "--exclude-standard")
            listed = {os.path.join(self.root, name) for name in names_in_listing(listing or b"")}
        return [
            path
            for path in self.sources
            if (self.refusal(path) is None if listed is None else path in listed and not self.is_built(path))
            and not self._is_excluded(os.path.relpath(path, self.root))
        ]

    def is_generated(self, path: str) -> bool:
        """Whether the build may have written it. The sources that CMake fetches into its folder are not."""
        is_ignored = (self.refusal(path) or "").endswith(_IGNORED)
        return (self.is_built(path) or is_ignored) and not re.search(r"/_deps/[^/]+-src/", path)

    def is_built(self, path: str) -> bool:
        """Whether it lies in a build folder of its own."""
        return self._build is not None and Path(self.root, path).is_relative_to(self._build)


def is_project_folder(folder: str) -> bool:
    """False for git's own folder, a saved run and a Python environment."""
    markers = (RUN_FILE, "pyvenv.cfg")
    return os.path.basename(folder) != ".git" and not any(os.path.exists(os.path.join(folder, m)) for m in markers)


def _is_text(path: str) -> bool:
    if os.path.islink(path) or not os.path.isfile(path) or not os.access(path, os.R_OK):
        return False
    with open(path, "rb") as file:
        return b"\0" not in file.read(1024)
