"""Times clean builds of a CMake project: untouched, after the bare `advise`, and as a plain unity build.

    python eval/clean_builds.py [--rounds N] [--target NAME] CHECKOUT OUT [-- CMAKE_ARGUMENTS]

It works on a clone in OUT, runs the project's own tests before and after, and writes OUT/result.json.
A shared machine's speed drifts, so the builds before and after take turns.
"""

import argparse
import json
import os
import re
import resource
import shutil
import subprocess
import sys
import time
from pathlib import Path


def timed(command: list[str], folder: Path, log: Path) -> tuple[bool, float]:
    """Whether it succeeded, and its CPU seconds."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    with log.open("w") as output:
        done = subprocess.run(command, cwd=folder, stdout=output, stderr=subprocess.STDOUT, check=False)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return done.returncode == 0, round(after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime, 1)


def configure(project: Path, arguments: list[str]) -> int:
    """Gives the number of compiles."""
    shutil.rmtree(project / "build", ignore_errors=True)
    command = ["cmake", "-S", ".", "-B", "build", "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON", *arguments]
    subprocess.run(command, cwd=project, stdout=subprocess.DEVNULL, check=True)
    return len(json.loads((project / "build/compile_commands.json").read_text()))


def clean_build(project: Path, arguments: list[str], target: str, log: Path, runs_tests: bool) -> dict[str, object]:
    configure(project, arguments)
    jobs = f"-j{len(os.sched_getaffinity(0))}"
    builds, seconds = timed(["cmake", "--build", "build", "--target", target, jobs], project, log)
    result: dict[str, object] = {"builds": builds, "seconds": seconds}
    if builds and runs_tests:
        timed(["ctest", "--test-dir", "build", jobs, "--timeout", "120"], project, tests := log.with_suffix(".tests"))
        result["tests"] = next(iter(re.findall(r"\d+% tests passed.*", tests.read_text())), "none")
    return result


def one_round(
    project: Path, arguments: list[str], target: str, patches: list[str], runs_tests: bool
) -> dict[str, object]:
    before = clean_build(project, arguments, target, project.parent / "before.log", runs_tests)
    for each in patches:
        subprocess.run(["git", "apply", each], cwd=project, check=True)
    after = clean_build(project, arguments, target, project.parent / "after.log", runs_tests)
    for each in reversed(patches):
        subprocess.run(["git", "apply", "-R", each], cwd=project, check=True)
    return {"before": before, "after": after}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("checkout", type=Path)
    parser.add_argument("out", type=Path)
    parser.add_argument("cmake", nargs="*")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--target", default="all")
    options = parser.parse_args()
    out, arguments, target = options.out.resolve(), options.cmake, options.target
    project = out / "project"
    subprocess.run(["git", "clone", "-q", "--shared", str(options.checkout), str(project)], check=True)
    unity = [*arguments, "-DCMAKE_UNITY_BUILD=ON"]
    united, sources = configure(project, unity), configure(project, arguments)
    os.environ["XDG_CACHE_HOME"], started = str(out / "cache"), time.monotonic()
    timed([sys.executable, "-m", "ck_advisor", "advise", "-p", "build"], project, out / "advise.log")
    summary = json.loads((project / "ck-advisor-run/summary.json").read_text())
    patches = [f"ck-advisor-run/{each['patch']}" for each in summary["suggestions"]]
    result = {
        "sources": sources,
        "advise_seconds": round(time.monotonic() - started),
        "offered": [each["technique"] for each in summary["suggestions"]],
        "foretold": summary["stack"] and summary["stack"]["time"]["ratio"],
        "unity": clean_build(project, unity, target, out / "unity.log", False)
        if united < sources
        else "nothing to unite",
        "rounds": [
            one_round(project, arguments, target, patches, runs_tests=number == 0) for number in range(options.rounds)
        ],
    }
    (out / "result.json").write_text(json.dumps(result, indent=2) + "\n")
    print(json.dumps(result))


if __name__ == "__main__":
    main()
