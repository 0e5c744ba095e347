"""Opens a candidate's files in the user's editor."""

import os
import shlex
import shutil
import subprocess
from pathlib import Path

from ck_advisor.edits.lines import hunks, split_lines
from ck_advisor.edits.snapshot import Change
from ck_advisor.errors import InputError

_TAKE_A_LINE = {"vi", "vim", "nvim", "nano", "emacs", "emacsclient", "micro", "kak"}
_FIX = "Set EDITOR to a command that waits until you have saved, such as `vim` or `code --wait`."


class Draft:
    """Copies of the files as the change leaves them. They stay until they have a verdict, so no edit is lost."""

    def __init__(self, folder: Path, change: Change) -> None:
        self._folder = folder.absolute()
        self._files = [file for file in change.files if file.result is not None]
        self._change = change

    def edit(self) -> dict[str, bytes | None] | None:
        """Each file's content, or None if nothing was changed."""
        for file in self._files:
            if not (copy := self._folder / file.path).resolve().is_relative_to(self._folder.resolve()):
                raise InputError(f"{file.path} is outside the root.", "Choose another candidate.")
            if not copy.exists():
                copy.parent.mkdir(parents=True, exist_ok=True)
                copy.write_bytes(file.result or b"")
        self._run_editor()
        edited = {file.path: (self._folder / file.path).read_bytes() for file in self._files}
        if all(edited[file.path] == file.result for file in self._files):
            self.discard()
            return None
        return {file.path: edited.get(file.path) for file in self._change.files}

    def discard(self) -> None:
        shutil.rmtree(self._folder, ignore_errors=True)

    def _run_editor(self) -> None:
        named = os.environ.get("VISUAL", "").strip() or os.environ.get("EDITOR", "").strip() or "vi"
        try:
            command = shlex.split(named)
            if os.path.basename(command[0]) in _TAKE_A_LINE and self._files:
                old, new = split_lines(self._files[0].base or b""), split_lines(self._files[0].result or b"")
                command.append(f"+{hunks(old, new)[0].new_start + 1}")
            status = subprocess.run([*command, *(self._folder / file.path for file in self._files)]).returncode
        except (OSError, ValueError) as error:
            raise InputError(f"The editor `{named}` cannot be started: {error}.", _FIX) from error
        if status:
            raise InputError(
                f"`{named}` ended with status {status}.", "Nothing was verified; `e` opens your edit again."
            )
