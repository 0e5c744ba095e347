"""Numbers and names, in words."""

from collections.abc import Sequence


def one_line(text: str) -> str:
    """Without line breaks or terminal escapes, which a name may carry."""
    return text if text.isprintable() else "".join(char if char.isprintable() else " " for char in text)


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def first_few(names: Sequence[str], most: int) -> str:
    return ", ".join(names[:most]) + (f" and {len(names) - most:,} more" if len(names) > most else "")


def file_and_line(file: str, line: int) -> str:
    """A line of 0 is not known."""
    return f"{file}:{line}" if line else file


def duration(microseconds: float) -> str:
    if microseconds < 1000:
        return f"{microseconds:.0f} µs"
    if microseconds < 999_500:
        return f"{microseconds / 1000:.{1 if microseconds < 99_950 else 0}f} ms"
    if microseconds < 3600e6:
        return f"{microseconds / 1e6:,.{2 if microseconds < 99_995_000 else 0}f} s"
    return f"{microseconds / 3600e6:,.2f} h"


def clock(seconds: float) -> str:
    return f"{int(seconds) // 60}:{int(seconds) % 60:02}"


def share(part: float, whole: float) -> str:
    return f"{part / whole if whole else 0:.1%}"


def size(byte_count: int) -> str:
    unit, scale = ("GB", 1e9) if byte_count >= 1e9 else ("MB", 1e6) if byte_count >= 1e6 else ("kB", 1e3)
    return f"{byte_count / scale:,.1f} {unit}"


def shares_of_whole(parts: list[int]) -> list[float]:
    """Rounded to a tenth of a percent so that they still add up to one: the greatest remainders round up."""
    whole = sum(parts)
    if not whole:
        return [0.0] * len(parts)
    tenths = [part * 1000 // whole for part in parts]
    for at in sorted(range(len(parts)), key=lambda at: -(parts[at] * 1000 % whole))[: 1000 - sum(tenths)]:
        tenths[at] += 1
    return [each / 1000 for each in tenths]
