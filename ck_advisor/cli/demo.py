"""ck-advisor demo"""

import json
import shutil
from pathlib import Path

import click

from ck_advisor.cli.advise import WITHOUT_REVIEW, advise_and_report
from ck_advisor.cli.options import jobs_option, out_option, review_option
from ck_advisor.cli.review import require_terminal
from ck_advisor.compiler.build import Build
from ck_advisor.compiler.toolchain import bundled_program
from ck_advisor.settings import BuildSettings, SearchSettings
from ck_advisor.store.run_folder import open_run_folder

_LIBRARY = Path(__file__).parents[1] / "demo"


@click.command()
@out_option
@review_option
@jobs_option
def demo(out: Path, review: bool, jobs: int) -> None:
    """Run advise on a copy of a small tensor library, in DIR/project. It needs no compiler of yours."""
    if review:
        require_terminal(WITHOUT_REVIEW)
    with open_run_folder(out) as folder:
        project = out / "project"
        build = Build(BuildSettings(lay_out_demo(project), root=project, jobs=jobs))
        advise_and_report(build, SearchSettings(), folder, review)


def lay_out_demo(project: Path) -> Path:
    """Gives the build folder. The project is compiled by the clang that comes with ck-advisor."""
    project = project.resolve()
    shutil.copytree(_LIBRARY, project, dirs_exist_ok=True, copy_function=shutil.copyfile)
    build = project / "build"
    build.mkdir(exist_ok=True)
    flags = ["-std=c++17", "-O2", "-Wall", "-Wextra", "-Werror", f"-I{project / 'include'}"]
    entries = [
        {"directory": str(build), "file": str(source), "arguments": [*bundled_program(), *flags, "-c", str(source)]}
        for source in sorted(project.glob("src/*.cpp"))
    ]
    (build / "compile_commands.json").write_text(json.dumps(entries, indent=2))
    return build
