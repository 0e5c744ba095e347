"""What the build's own compiler accepts."""

import re
from functools import cache, cached_property

from ck_advisor.compiler.executor import Executor
from ck_advisor.compiler.jobs import Preprocess
from ck_advisor.compiler.units import Pass
from ck_advisor.edits.snapshot import Snapshot

_MARKER = "cka_fact"
_YEARS = ((202302, 23), (202002, 20), (201703, 17), (201402, 14), (201103, 11))


class Dialect:
    def __init__(self, executor: Executor, pass_: Pass, tree: Snapshot) -> None:
        self.pass_ = pass_
        self._ask = cache(lambda text: executor.submit(Preprocess(pass_, tree, _MARKER, text)).result().text)

    @cached_property
    def standard(self) -> int:
        """17 for C++17; 3 for what came before C++11."""
        spelled = re.search(r"\d{6}", self._ask(f"{_MARKER} __cplusplus\n"))
        return next((year for first, year in _YEARS if spelled and int(spelled[0]) >= first), 3)

    @property
    def folds_long_packs(self) -> bool:
        """Clang before 21 refuses a fold over more than 256 elements."""
        compiler = self.pass_.compiler
        return self.standard >= 17 and not (compiler.is_clang and int(compiler.version.partition(".")[0]) < 21)

    def has_builtin(self, name: str) -> bool:
        return bool(self._ask(f"#ifdef __has_builtin\n#if __has_builtin({name})\n{_MARKER}\n#endif\n#endif\n"))
