"""A scrolling page that draws only the lines in sight."""

from typing import ClassVar

from rich.text import Text
from textual.binding import Binding, BindingType
from textual.geometry import Size
from textual.scroll_view import ScrollView
from textual.strip import Strip

from ck_advisor.tui.lines import Line, Page


class Pager(ScrollView, can_focus=True):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("j", "scroll_down", show=False),
        Binding("k", "scroll_up", show=False),
    ]

    def __init__(self, page: Page = lambda _: (), id: str | None = None) -> None:
        super().__init__(id=id)
        self._page = page
        self._lines: list[Line] = []

    def show(self, page: Page, from_top: bool = True) -> None:
        self._page = page
        self._lay_out()
        if from_top:
            self.scroll_home(animate=False, immediate=True)

    def on_resize(self) -> None:
        self._lay_out()

    def _lay_out(self) -> None:
        width = self.scrollable_content_region.width
        self._lines = list(self._page(width)) if width > 0 else []
        self.virtual_size = Size(0, len(self._lines))
        self.refresh()

    def render_line(self, y: int) -> Strip:
        at = self.scroll_offset.y + y
        line = self._lines[at] if at < len(self._lines) else Text()
        return strip_of(line() if callable(line) else line, self)


def strip_of(text: Text, widget: ScrollView) -> Strip:
    # Rich leaves out a text's own style unless it is one of its spans.
    segments = Text.assemble(text).render(widget.app.console)
    return Strip(segments).apply_style(widget.rich_style).adjust_cell_length(widget.size.width, widget.rich_style)
