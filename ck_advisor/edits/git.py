"""Runs git."""

import os
import subprocess
from collections.abc import Mapping


class GitFailed(Exception):
    """Its text is what git said."""


def git(folder: str, *arguments: str, given: bytes = b"", environment: Mapping[str, str] | None = None) -> bytes:
    try:
        done = subprocess.run(
            ["git", "-C", folder, *arguments],
            input=given,
            capture_output=True,
            env={**os.environ, **(environment or {})},
        )
    except OSError as error:
        raise GitFailed("git is not installed") from error
    if done.returncode:
        raise GitFailed(done.stderr.decode(errors="replace").strip())
    return done.stdout


def git_or_none(folder: str, *arguments: str) -> bytes | None:
    try:
        return git(folder, *arguments)
    except GitFailed:
        return None


def names_in_listing(listing: bytes) -> list[str]:
    """Of a command that was given -z."""
    return [os.fsdecode(name) for name in listing.split(b"\0") if name]
