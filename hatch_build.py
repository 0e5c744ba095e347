"""Compiles the trace reader when the package is built. The compiler comes from the ziglang package."""

import os
import platform
import subprocess
import sysconfig
import tempfile
from pathlib import Path
from typing import Any

import ziglang
from hatchling.builders.hooks.plugin.interface import BuildHookInterface

SOURCE, LIBRARY = "ck_advisor/traces/native/library.cpp", "ck_advisor/traces/native/reader.so"
# Times come from a file, so their sums may wrap, and a position that is out of bounds must stop the program.
FLAGS = [
    *("-std=c++20", "-O2", "-g0", "-fPIC", "-fno-exceptions", "-fno-rtti", "-fvisibility=hidden", "-fwrapv", "-Wall"),
    "-U_LIBCPP_HARDENING_MODE",
    "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
    "-D_LIBCPP_VERBOSE_ABORT(...)=__builtin_trap()",
]


class CompileReader(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        zig = str(Path(ziglang.__file__).with_name("zig"))
        # Not this machine's own processor and C library: the wheel may be taken to a cluster.
        target = ["-target", f"{platform.machine()}-linux-gnu.2.17"]
        with tempfile.TemporaryDirectory() as scratch:
            code = os.path.join(scratch, "library.o")
            environment = os.environ | {"ZIG_GLOBAL_CACHE_DIR": scratch, "ZIG_LOCAL_CACHE_DIR": scratch}
            for command in (
                [zig, "c++", *target, *FLAGS, "-c", SOURCE, "-o", code],
                [zig, "cc", *target, "-O2", "-shared", "-s", "-Wl,-z,defs", "-Wl,-Bsymbolic", code, "-o", LIBRARY],
            ):
                subprocess.run(command, cwd=self.root, env=environment, check=True)
        build_data["artifacts"].append(LIBRARY)
        build_data["pure_python"] = False
        build_data["tag"] = f"py3-none-{sysconfig.get_platform().replace('-', '_')}"
