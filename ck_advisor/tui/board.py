"""The list, and the pages about its selected row."""

from typing import Any

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.message import Message
from textual.widgets import Static

from ck_advisor.review.ledger import Ledger
from ck_advisor.tui.bars import Bar, header
from ck_advisor.tui.diff import SIDE_BY_SIDE_FROM
from ck_advisor.tui.lines import Page, fitted
from ck_advisor.tui.listing import Listing
from ck_advisor.tui.pager import Pager
from ck_advisor.tui.views import Causes, Hotspots, Refused, Suggestions, View

_LIST_SHARE, _WIDE_LIST_SHARE, _FEWEST_ROWS = 0.42, 0.4, 3
_FILTER_WIDTH = 12


class Board(Vertical):
    class Switched(Message):
        """To another view."""

    def __init__(self, ledger: Ledger) -> None:
        super().__init__()
        self._ledger = ledger
        self.suggestions, self.hotspots, self.refused = Suggestions(ledger), Hotspots(ledger), Refused(ledger)
        self.views: list[View[Any]] = [self.suggestions, self.hotspots, self.refused, Causes(ledger)]
        self.listing, self.page = Listing(self.suggestions, self._show_pages), Pager(id="page")
        self._header, self._view_tabs, self._page_tabs = Static(id="header"), Bar("views"), Bar("pages")
        self._side = Pager(id="side")
        self._top = Horizontal(self.listing, self._side, id="top")
        self._page_name, self._page_names = "", list[str]()
        self._is_unified = self._is_typing = False
        self._shown: object = None

    def compose(self) -> ComposeResult:
        yield from (self._header, self._view_tabs, self._top, self._page_tabs, self.page)

    @property
    def view(self) -> View[Any]:
        return self.listing.view

    @property
    def _is_wide(self) -> bool:
        return self.size.width >= SIDE_BY_SIDE_FROM

    def on_resize(self) -> None:
        self._side.display = self._is_wide
        self.redraw()

    def on_key(self, event: events.Key) -> None:
        """While a filter is typed, its keys are no commands."""
        if not self._is_typing or event.key in ("up", "down", "ctrl+c"):
            return
        event.stop()
        typed = self.view.filter
        self._is_typing = event.key not in ("enter", "escape")
        edited = {"escape": "", "ctrl+u": "", "backspace": typed[:-1]}
        self.filter(typed + (event.character or "") if event.is_printable else edited.get(event.key, typed))

    def on_paste(self, event: events.Paste) -> None:
        if self._is_typing:
            self.filter(self.view.filter + event.text)

    def begin_filter(self) -> None:
        self._is_typing = True
        self._show_view_tabs()

    def filter(self, words: str) -> None:
        was, self.view.filter = self.view.filter, words
        if words != was:
            self.redraw()
        else:
            self._show_view_tabs()

    def on_bar_chosen(self, event: Bar.Chosen) -> None:
        event.stop()
        if event.bar is self._view_tabs:
            self.redraw(self.views[event.index])
        else:
            self._page_name = self._page_names[event.index]
            self._show_pages()

    def turn_page(self, by: int) -> None:
        if names := self._page_names:
            self._page_name = names[(self._chosen_page + by) % len(names)]
            self._show_pages()

    def switch_diff(self) -> None:
        self._is_unified = not self._is_unified
        self._show_pages()

    def redraw(self, view: View[Any] | None = None) -> None:
        """After anything has changed in the ledger, the filter or the order."""
        was = self.view
        self.listing.show(view := view or was)
        self._header.update(header(self._ledger), layout=False)
        self._show_view_tabs()
        most = int(self.size.height * (_WIDE_LIST_SHARE if self._is_wide else _LIST_SHARE))
        self._top.styles.height = most if self._is_wide else min(max(len(view.rows()), _FEWEST_ROWS) + 1, most)
        self._show_pages()
        if view is not was:
            self.post_message(self.Switched())

    def _show_view_tabs(self) -> None:
        view = self.view
        titles = [f"{number} {each.title} ({len(each.rows()):,})" for number, each in enumerate(self.views, 1)]
        self._view_tabs.show_tabs(titles, self.views.index(view), self._filter_text())

    def _filter_text(self) -> Text | None:
        if not self.view.filter and not self._is_typing:
            return None
        words = fitted(self.view.filter, _FILTER_WIDTH, keeps_end=True).rstrip()
        return Text(f"/{words}{'▏' if self._is_typing else ''} {self.listing.length:,}", "bold yellow")

    @property
    def _chosen_page(self) -> int:
        return self._page_names.index(self._page_name) if self._page_name in self._page_names else 0

    def _show_pages(self) -> None:
        view, row = self.view, self.view.selected
        pages: dict[str, Page] = {} if row is None else view.pages(row, self._is_wide and not self._is_unified)
        side = pages.popitem()[1] if pages and self._is_wide else _blank
        self._page_names = list(pages)
        shown = (row is not None and view.identity(row), self._chosen_page)
        is_new, self._shown = shown != self._shown, shown
        self._page_tabs.show_tabs(self._page_names, self._chosen_page, Text(" ← →", "dim") if len(pages) > 1 else None)
        self.page.show(pages[self._page_names[self._chosen_page]] if pages else _blank, is_new)
        self._side.show(side, is_new)


def _blank(_: int) -> list[Text]:
    return []
