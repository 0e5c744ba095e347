"""Draws the README's picture of the review, from a fresh run of the demo.

python eval/draw_screenshot.py
"""

import asyncio
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from ck_advisor.cli.review import open_ledger
from ck_advisor.settings import ReviewSettings
from ck_advisor.tui.app import ReviewApp

PICTURE = Path(__file__).parents[1] / "docs" / "review.svg"


async def draw(run: Path) -> str:
    with open_ledger(run, None, None) as ledger:
        app = ReviewApp(ledger, ReviewSettings())
        async with app.run_test(size=(150, 38)) as pilot:
            await pilot.press("a", "a", "g")
            await pilot.pause()
            picture = app.export_screenshot(title="ck-advisor review", simplify=True)
    # Rich names a web font and its own site; the picture should fetch nothing.
    return re.sub(r"(?s)\s*(@font-face \{.*?\}|<!--.*?-->)", "", picture)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([sys.executable, "-m", "ck_advisor", "demo", "--out", f"{folder}/run"], check=True)
        PICTURE.write_text(asyncio.run(draw(Path(folder, "run"))))
