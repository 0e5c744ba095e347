"""The keys of the review session."""

from collections.abc import Callable
from typing import Any, ClassVar

from rich.text import Text
from textual.binding import Binding, BindingType

from ck_advisor.tui import finish, rework
from ck_advisor.tui.bars import Bar
from ck_advisor.tui.dialogs import Choice, keys_page, text_page
from ck_advisor.tui.shell import Shell

_BINDINGS = [
    Binding("a", "accept", "Accept"),
    Binding("r", "reject", "Reject"),
    Binding("u", "undo", "Undo"),
    Binding("p", "propose", "Propose for this one"),
    Binding("s", "sort", "Sort"),
    Binding("e", "edit", "Edit"),
    Binding("m", "ask", "Model"),
    Binding("slash", "filter", "Filter"),
    Binding("f", "finish", "Finish"),
    Binding("question_mark", "keys", "Keys"),
    Binding("q", "leave", "Quit"),
    Binding("ctrl+c,ctrl+q", "leave", show=False),
    Binding("A", "accept_all", show=False),
    Binding("S", "reverse", show=False),
    Binding("c", "cancel", show=False),
    Binding("v", "switch_diff", show=False),
    Binding("escape", "clear_filter", show=False),
    Binding("left,h", "turn_page(-1)", show=False),
    Binding("right,l", "turn_page(1)", show=False),
    Binding("space", "scroll_page(1)", show=False),
    Binding("b", "scroll_page(-1)", show=False),
    *(Binding(str(number + 1), f"view({number})", show=False) for number in range(4)),
]


class ReviewApp(Shell):
    BINDINGS: ClassVar[list[BindingType]] = [*_BINDINGS]

    action_edit = rework.edit
    action_ask = rework.ask
    action_propose = rework.propose
    action_finish = finish.finish

    def on_mount(self) -> None:
        self.on_board_switched()

    @property
    def _shown_keys(self) -> list[Binding]:
        return [each for each in _BINDINGS if each.show and self.check_action(each.action, ())]

    def on_board_switched(self) -> None:
        labels = (((self.get_key_display(each), "bold yellow"), f" {each.description}") for each in self._shown_keys)
        self.key_bar.show([Text.assemble(*label) for label in labels])

    async def on_bar_chosen(self, event: Bar.Chosen) -> None:
        await self.run_action(self._shown_keys[event.index].action)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        board = self.board
        if action in ("accept", "accept_all", "reject", "undo"):
            return board.view is board.suggestions
        if action in ("edit", "ask", "finish"):
            return board.view in (board.suggestions, board.refused)
        return action != "propose" or board.view is board.hotspots

    def action_view(self, number: int) -> None:
        self.board.redraw(self.board.views[number])

    def action_turn_page(self, by: int) -> None:
        self.board.turn_page(by)

    def action_scroll_page(self, by: int) -> None:
        page = self.board.page
        page.scroll_relative(y=by * max(page.size.height - 2, 1), animate=False, immediate=True)

    def action_switch_diff(self) -> None:
        self.board.switch_diff()

    def action_sort(self) -> None:
        columns = self.board.listing.columns
        order = self.board.view.order
        self.board.listing.sort_by(columns[(columns.index(order) + 1) % len(columns) if order in columns else 0])

    def action_reverse(self) -> None:
        self.board.listing.sort_by(self.board.view.order)

    def action_keys(self) -> None:
        self.push_screen(Choice("Keys", keys_page))

    def action_filter(self) -> None:
        self.board.begin_filter()

    def action_clear_filter(self) -> None:
        self.board.filter("")

    def action_accept(self) -> None:
        self._decide(self.deciding.accept)

    def action_reject(self) -> None:
        self._decide(self.deciding.reject)

    def _decide(self, how: Callable[[Any], str]) -> None:
        if item := self.board.suggestions.selected:
            with self.telling_errors():
                said = how(item)
                self.board.listing.select_next()
                self.changed(said)

    def action_accept_all(self) -> None:
        with self.telling_errors():
            self.changed(self.deciding.accept_all())

    def action_undo(self) -> None:
        with self.telling_errors():
            self.changed(self.deciding.undo())

    def action_leave(self) -> None:
        if not self.background:
            self.exit()
            return
        page = text_page("Compiles are running. Your decisions are saved, and finished compiles are cached.")
        self.push_screen(Choice("Quit?", page, {"y": "Yes, stop them"}), lambda sure: self.exit() if sure else None)

    def action_cancel(self) -> None:
        if self.background:
            self.background.cancel()
