"""Scrolling widgets that draw only the lines in sight."""

from typing import ClassVar

from rich.text import Text
from textual.binding import Binding, BindingType
from textual.geometry import Region, Size
from textual.scroll_view import ScrollView
from textual.strip import Strip

from ck_advisor.tui.lines import Line, Page


class LineView(ScrollView, can_focus=True):
    """It is asked for its lines one by one, and its style is slow to work out for each."""

    def line_at(self, y: int) -> Text:
        raise NotImplementedError

    def render_lines(self, crop: Region) -> list[Strip]:
        self._ground, self._room = self.rich_style, self.size.width
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        # Rich leaves out a text's own style unless it is one of its spans.
        segments = Text.assemble(self.line_at(y)).render(self.app.console)
        return Strip(segments).apply_style(self._ground).adjust_cell_length(self._room, self._ground)


class Pager(LineView):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("j", "scroll_down"), Binding("k", "scroll_up")]

    def __init__(self, page: Page = lambda _: (), id: str | None = None) -> None:
        super().__init__(id=id)
        self._page = page
        self._lines: list[Line] = []
        self._width = 0

    def show(self, page: Page, from_top: bool) -> None:
        self._page = page
        self._lay_out()
        if from_top:
            self.scroll_home(animate=False, immediate=True)

    def on_resize(self) -> None:
        """It also comes when the number of lines has changed."""
        if self._width != self.scrollable_content_region.width:
            self._lay_out()

    def _lay_out(self) -> None:
        width = self._width = self.scrollable_content_region.width
        self._lines = list(self._page(width)) if width > 0 else []
        self.virtual_size = Size(0, len(self._lines))
        self.refresh()

    def line_at(self, y: int) -> Text:
        at = self.scroll_offset.y + y
        line = self._lines[at] if at < len(self._lines) else Text()
        return line() if callable(line) else line
