"""doctor, the settings file, the shell, and files as people save them."""

import json
import os
import pty
import shlex
import subprocess
import sys

import pytest
from model_server import refuses, says
from projects import CLANG, GCC, hooked_clang, invoke
from test_commands import FILES, FOLDED, SUM, git_apply, outcome


def checks(done):
    return {each["name"]: each for each in json.loads(done.stdout)["checks"]}


def test_doctor_passes_a_sound_build_and_needs_none(make_project, tmp_path):
    done = make_project(FILES).cli("doctor", "--json")
    assert done.returncode == 0
    assert {checks(done)[name]["status"] for name in ("compiler", "traces", "libclang", "HIP", "clang-format")} == {
        "ok"
    }
    hip = make_project(FILES, hip=True, name="hip").cli("doctor", "--json")
    assert (hip.returncode, checks(hip)["HIP"]["detail"]) == (0, "A kernel compiles for gfx90a.")
    alone = invoke("doctor", cwd=tmp_path)
    assert (alone.returncode, "Give -p BUILD" in alone.stdout, "libclang" in alone.stdout) == (0, True, True)


@pytest.mark.parametrize(
    ("name", "fix", "options"),
    [
        ("compiler", "Install its C++ library", {"hook": f'exec {shlex.join(CLANG)} -nostdinc++ "$@"'}),
        ("traces", "newer clang", {"hook": 'case "$*" in *-ftime-trace=*) exit 1;; esac'}),
        (
            "HIP",
            "--rocm-path",
            {"flags": "-x hip --offload-arch=gfx90a -nogpuinc --rocm-path=/nowhere --rocm-device-lib-path=/nowhere"},
        ),
        ("database", "with --compiler", {"hook": "exit 1"}),
    ],
)
def test_doctor_gives_the_fix(make_project, tmp_path, name, fix, options):
    project = make_project(FILES, options.get("flags", ""), hooked_clang(tmp_path, options.get("hook", "")))
    done = project.cli("doctor", "--json")
    problems = [each for each in json.loads(done.stdout)["checks"] if each["status"] == "problem"]
    assert (done.returncode, problems[-1]["name"] in (name, "compiler"), fix in str(problems)) == (1, True, True), (
        problems
    )


def test_doctor_greets_a_model(make_project, server):
    project, server.replies = make_project(FILES), [refuses(401), says("{}")]
    assert checks(project.cli("doctor", "--json", *server.asking))["model"]["fix"] == "Check OPENAI_API_KEY."
    assert checks(project.cli("doctor", "--json", *server.asking))["model"]["status"] == "ok"
    assert "sum" not in json.dumps([each["messages"] for each in server.requests])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "latin-1"])
def test_settings_come_from_the_root_and_flags_win(make_project, encoding):
    project = make_project({"a.cpp": "", "b.cpp": "", "sub/c.cpp": ""})
    project.commit(
        "Start", {"ck-advisor.toml": '# Größe\r\nbuild = "build"\r\ninclude = ["b.cpp"]\r\n'.encode(encoding)}
    )
    assert "database, 1 selected): b.cpp" in invoke("profile", cwd=project.root / "sub").stderr
    assert "database, 1 selected): a.cpp" in project.cli("profile", "--include", "a.cpp").stderr


def test_a_settings_file_cannot_send_code_or_run_a_program(make_project, server, tmp_path):
    [program] = hooked_clang(tmp_path, f'touch "{tmp_path}/ran"')
    text = f'model = "m"\nbase_url = "{server.asking[-1]}"\ncompiler = "{program}"\nonly = "sort"\n'
    done = make_project({**FILES, "ck-advisor.toml": text}).cli("advise")
    assert (done.returncode, done.stderr.count("may not set it")) == (0, 3)
    assert (server.requests, (tmp_path / "ran").exists()) == ([], False)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("budgte = '1m'", "Did you mean `budget`?"),
        ("jobs = 0", "from 1"),
        ("jobs = true", "from 1"),
        ("only = [1]", "a list of strings"),
        ("emit_tests = 1", "true or false"),
        ("budget = 20", "in quotes"),
        ("jobs =", "not valid TOML"),
        ("jobs = 1".encode("utf-16"), "Save it in UTF-8"),
    ],
)
def test_a_faulty_settings_file_is_explained(make_project, text, words):
    project = make_project({**FILES, "ck-advisor.toml": text})
    assert words in project.cli("profile").stderr and words in project.cli("doctor").stdout


def test_the_shell_completes_commands_and_options():
    def completions(line):
        words = {"_CK_ADVISOR_COMPLETE": "bash_complete", "COMP_WORDS": line, "COMP_CWORD": str(line.count(" "))}
        program = os.path.join(os.path.dirname(sys.executable), "ck-advisor")
        return subprocess.run([program], env=os.environ | words, capture_output=True, text=True).stdout.split()

    assert completions("ck-advisor fin") == ["plain,findings"]
    assert completions("ck-advisor history record --com") == ["plain,--compiler", "plain,--commit"]


def test_no_color_is_heeded_on_a_terminal(tmp_path):
    def shown(**environment):
        ours, theirs = pty.openpty()
        subprocess.run(
            [sys.executable, "-m", "ck_advisor", "doctor"], stdout=theirs, cwd=tmp_path, env=os.environ | environment
        )
        os.close(theirs)
        with open(ours, "rb", buffering=0) as screen:
            return screen.read(4000)

    assert (b"\x1b[" in shown(NO_COLOR=""), b"\x1b[" in shown(NO_COLOR="1")) == (True, False)


def test_files_as_people_save_them_give_the_same_patch(make_project, tmp_path):
    def saved(text):
        return b"\xef\xbb\xbf// Gr\xfc\xdfe\r\n" + text.replace("\n", "\r\n").encode()

    project = make_project({name: saved(text) for name, text in FILES.items()}, name="mon projet é")
    (link := tmp_path / "link").symlink_to(project.root)
    database = project.build_folder / "compile_commands.json"
    entries = json.loads(database.read_text().replace(json.dumps(str(project.root))[1:-1], str(link)))
    database.write_bytes(b"\xef\xbb\xbf" + json.dumps(entries, indent=1).replace("\n", "\r\n").encode())
    done = invoke("advise", "-p", link / "build", "--root", link, cwd=tmp_path)
    assert done.returncode == 0, done.stderr
    _, stack, [patch] = outcome(tmp_path / "ck-advisor-run")
    assert [(each["instantiations_before"], each["instantiations_after"]) for each in stack["work"]] == [(1241, 40)]

    mailed = tmp_path / "mailed.patch"
    mailed.write_bytes(b"\xef\xbb\xbf" + patch.read_bytes().replace(b"\r\n", b"\n").replace(b"\n", b"\r\n"))
    assert json.loads(project.cli("verify", mailed, "--json").stdout)["work"] == stack["work"]
    assert (project.root / "lib.hpp").read_bytes() == saved(SUM)
    git_apply(project.root, [patch])
    assert (project.root / "lib.hpp").read_bytes() == saved(FOLDED)


def test_a_source_that_only_gcc_accepts_is_skipped_with_the_fix(make_project):
    files = {**FILES, "gcc.cpp": "#ifdef __clang__\n#error no\n#endif\n", "bad.cpp": "int x = ;\n"}
    said = make_project(files, compiler=GCC).cli("profile").stderr
    fixes = {line.split()[1]: "first on PATH" in line for line in said.splitlines() if line.startswith("Skipped")}
    assert fixes == {"gcc.cpp:": True, "bad.cpp:": False}
