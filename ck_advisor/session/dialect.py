"""What the build's own compiler accepts."""

import re
from functools import cache, cached_property

from ck_advisor.compiler.executor import Executor
from ck_advisor.compiler.flags import flatten
from ck_advisor.compiler.jobs import Preprocess
from ck_advisor.compiler.units import Pass
from ck_advisor.edits.snapshot import Snapshot
from ck_advisor.probes.variations import LONGEST_PACK

_MARKER = "cka_fact"
_FOLD_LIMIT = "-fbracket-depth="
_YEARS = ((202302, 23), (202002, 20), (201703, 17), (201402, 14), (201103, 11))


class Dialect:
    def __init__(self, executor: Executor, pass_: Pass, tree: Snapshot, max_pack: int | None) -> None:
        self.pass_, self._max_pack = pass_, max_pack
        self._ask = cache(lambda text: executor.submit(Preprocess(pass_, tree, _MARKER, text)).result().text)

    @cached_property
    def standard(self) -> int:
        """17 for C++17; 3 for what came before C++11."""
        spelled = re.search(r"\d{6}", self._ask(f"{_MARKER} __cplusplus\n"))
        return next((year for first, year in _YEARS if spelled and int(spelled[0]) >= first), 3)

    @property
    def folds_long_packs(self) -> bool:
        """Whether a fold takes any pack that may occur. Clang before 21 stops at 256, unless a flag says more."""
        compiler = self.pass_.compiler
        limits = [256] if compiler.is_clang and int(compiler.version.partition(".")[0]) < 21 else []
        limits += [int(e.removeprefix(_FOLD_LIMIT)) for e in flatten(self.pass_.options) if e.startswith(_FOLD_LIMIT)]
        return self.standard >= 17 and (not limits or limits[-1] >= (self._max_pack or LONGEST_PACK))

    def has_builtin(self, name: str) -> bool:
        return bool(self._ask(f"#ifdef __has_builtin\n#if __has_builtin({name})\n{_MARKER}\n#endif\n#endif\n"))
