"""The list, and the pages about its selected row."""

from typing import Any

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widgets import Static

from ck_advisor.tui.bars import Tabs, header
from ck_advisor.tui.diff import SIDE_BY_SIDE_FROM
from ck_advisor.tui.lines import Page, fitted
from ck_advisor.tui.listing import Listing
from ck_advisor.tui.pager import Pager
from ck_advisor.tui.views import Hotspots, Refused, Suggestions, View
from ck_advisor.workflows.review.ledger import Ledger

_LIST_SHARE, _WIDE_LIST_SHARE, _FEWEST_ROWS = 0.42, 0.4, 3


class Board(Vertical):
    def __init__(self, ledger: Ledger) -> None:
        super().__init__()
        self._ledger = ledger
        self.suggestions, self.hotspots, self.refused = Suggestions(ledger), Hotspots(ledger), Refused(ledger)
        self.views: list[View[Any]] = [self.suggestions, self.hotspots, self.refused]
        self.listing, self.page = Listing(self.suggestions), Pager(id="page")
        self._header, self._view_tabs, self._page_tabs = Static(id="header"), Tabs("views"), Tabs("pages")
        self._side = Pager(id="side")
        self._top = Horizontal(self.listing, self._side, id="top")
        self._page_name, self._page_names = "", list[str]()
        self._is_unified = False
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

    def on_listing_moved(self) -> None:
        self._show_pages()

    def on_tabs_chosen(self, event: Tabs.Chosen) -> None:
        if event.tabs is self._view_tabs:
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
        titles = [f"{number} {each.title} ({len(each.rows()):,})" for number, each in enumerate(self.views, 1)]
        kept = Text.assemble(f"{self.listing.length:,} match ", fitted(view.filter, 30), style="yellow")
        self._view_tabs.show(titles, self.views.index(view), kept if view.filter else None)
        most = int(self.size.height * (_WIDE_LIST_SHARE if self._is_wide else _LIST_SHARE))
        self._top.styles.height = most if self._is_wide else min(max(len(view.rows()), _FEWEST_ROWS) + 1, most)
        self._show_pages()
        if view is not was:
            self.refresh_bindings()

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
        self._page_tabs.show(self._page_names, self._chosen_page, Text(" ← →", "dim") if len(pages) > 1 else None)
        self.page.show(pages[self._page_names[self._chosen_page]] if pages else _blank, is_new)
        self._side.show(side, is_new)


def _blank(_: int) -> list[Text]:
    return []
