"""A table with a cursor. Textual's own measures every cell first, which takes seconds for 20,000 rows."""

from collections.abc import Callable, Sequence
from typing import Any, ClassVar

from rich.text import Text
from textual import events
from textual.binding import Binding, BindingType
from textual.geometry import Size

from ck_advisor.tui.pager import LineView
from ck_advisor.tui.views import Column, View

_MARK, _GAP = 2, 1


class Listing(LineView):
    """It shows one view at a time. The view keeps its order, filter and selection."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("down,j", "move(1)"),
        Binding("up,k", "move(-1)"),
        Binding("pagedown", "page(1)"),
        Binding("pageup", "page(-1)"),
        Binding("home,g", "jump(0)"),
        Binding("end,G", "jump(-1)"),
    ]

    def __init__(self, view: View[Any], moved: Callable[[], None]) -> None:
        super().__init__()
        self.view, self._moved = view, moved
        self._rows: Sequence[Any] = ()
        self._cursor = 0
        self._widths: list[tuple[Column[Any], int]] = []

    @property
    def length(self) -> int:
        return len(self._rows)

    @property
    def columns(self) -> list[Column[Any]]:
        return [column for column, _ in self._widths]

    def show(self, view: View[Any]) -> None:
        """The selection stays on its row, or else at its height."""
        height = self._cursor if view is self.view else 0
        self.view, self._rows = view, view.shown_rows()
        self.virtual_size = Size(0, len(self._rows) + 1)
        self._share_out_width()
        if view.selected is not None:
            wanted = view.identity(view.selected)
            height = next((at for at, row in enumerate(self._rows) if view.identity(row) == wanted), height)
        self._select(height)
        self.refresh()

    def select_next(self) -> None:
        """For the next `show`."""
        self.view.selected = self._rows[min(self._cursor + 1, len(self._rows) - 1)]

    def action_move(self, by: int) -> None:
        self._go(self._cursor + by)

    def action_page(self, by: int) -> None:
        self._go(self._cursor + by * max(self.size.height - 2, 1))

    def action_jump(self, to: int) -> None:
        self._go(to % max(len(self._rows), 1))

    def sort_by(self, column: Column[Any]) -> None:
        self.view.sort_by(column)
        self.show(self.view)
        self._go(0)

    def on_click(self, event: events.Click) -> None:
        if (offset := event.get_content_offset(self)) is None:
            return
        if offset.y > 0:
            self._go(self.scroll_offset.y + offset.y - 1)
            return
        end = _MARK
        for column, width in self._widths:
            if offset.x < (end := end + width + _GAP):
                self.sort_by(column)
                return

    def on_resize(self) -> None:
        self._share_out_width()
        self._select(self._cursor)

    def _go(self, to: int) -> None:
        was, top = self._cursor, self.scroll_offset.y
        self._select(to)
        if top == self.scroll_offset.y:
            self.refresh_line(was + 1)
            self.refresh_line(self._cursor + 1)
        self._moved()  # a message would cost a frame of its own

    def _select(self, at: int) -> None:
        self._cursor = max(min(at, len(self._rows) - 1), 0)
        self.view.selected = self._rows[self._cursor] if self._rows else None
        if (room := self.size.height - 1) > 0:
            top = max(min(self.scroll_offset.y, self._cursor), self._cursor - room + 1)
            self.scroll_to(y=top, animate=False, immediate=True, force=True)

    def _share_out_width(self) -> None:
        room = self.scrollable_content_region.width
        columns = [each for each in self.view.columns if room >= each.needs_room]
        columns = [each for each in columns if not self._rows or any(map(each.text, self._rows))]
        spare = max(room - _MARK - sum(each.width + _GAP for each in columns), 0)
        shares = sum(each.grows for each in columns)
        self._widths = [(each, each.width + spare * each.grows // shares) for each in columns]

    def line_at(self, y: int) -> Text:
        at = self.scroll_offset.y + y - 1
        if y == 0:
            titles = (_cell(self.view.title_of(column), column, width) for column, width in self._widths)
            return Text(" " * _MARK + (" " * _GAP).join(titles), "bold")
        if at < len(self._rows):
            return self._row(self._rows[at], at == self._cursor)
        return Text(" " * _MARK + self.view.when_empty() if y == 1 else "", "dim")

    def _row(self, row: Any, is_selected: bool) -> Text:
        cells = ((_cell(c.text(row), c, width) + " " * _GAP, c.style(row)) for c, width in self._widths)
        line = Text.assemble("▸ " if is_selected else "  ", *cells)
        if is_selected:
            line.truncate(self.size.width, pad=True)
            line.stylize("bold on #264f78")
        return line


def _cell(text: str, column: Column[Any], width: int) -> str:
    return column.fit(text.rjust(width) if column.is_number else text, width)
