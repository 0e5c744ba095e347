"""What opens over the review: a text with a choice of keys, or a question."""

from collections.abc import Iterator, Mapping
from typing import ClassVar

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.screen import ModalScreen
from textual.widgets import Button, Input, Static

from ck_advisor.tui.lines import Line, Page, fields, prose
from ck_advisor.tui.pager import Pager

_WIDTH, _FRAME = 76, 5
_KEYS = [
    ("a  r", "accept or reject the suggestion"),
    ("A", "accept every offered one that is still open"),
    ("u", "undo the last decision"),
    ("f", "finish: verify what is accepted, then export or apply it"),
    ("e", "edit it in $EDITOR, and verify it again"),
    ("m", "ask the model for another try, with a hint"),
    ("p", "propose a rewrite for the hotspot"),
    ("c", "cancel what runs in the background"),
    ("1 2 3 4", "suggestions, hotspots, candidates turned down, causes"),
    ("↓ ↑  j k", "move; also PgDn, PgUp, g, G and the mouse"),
    ("← →  h l", "turn the page under the list"),
    ("space  b", "scroll that page; Tab moves the focus there"),
    ("/", "filter by words; Escape clears it"),
    ("s  S", "sort by the next column; reverse. Or click a title"),
    ("v", "the diff unified, or side by side where there is room"),
    ("q", "quit; every decision is saved already"),
]


def keys_page(width: int) -> Iterator[Line]:
    return fields(_KEYS, width)


def text_page(text: str) -> Page:
    return lambda width: prose(text, width)


class Choice(ModalScreen[str | None]):
    """Gives the key of one of the `choices`, or None."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape,q", "dismiss(None)")]

    def __init__(self, title: str, page: Page, choices: Mapping[str, str] | None = None) -> None:
        super().__init__()
        self._title, self._page, self._choices = title, page, dict(choices or {})

    def compose(self) -> ComposeResult:
        with Vertical() as frame:
            frame.border_title = Text(self._title)
            yield (pager := Pager(self._page))
            pager.styles.max_height = len(list(self._page(min(_WIDTH, self.app.size.width) - _FRAME)))
            frame.styles.max_height = pager.styles.max_height.value + 4  # type: ignore[union-attr]
            with Horizontal():
                for key, label in (self._choices | {"esc": "Back" if self._choices else "Close"}).items():
                    yield Button(Text.assemble((key, "bold yellow"), f" {label}"), name=key, compact=True)

    def on_key(self, event: events.Key) -> None:
        if event.key in self._choices:
            event.stop()
            self.dismiss(event.key)

    def on_button_pressed(self, event: Button.Pressed) -> None:
        self.dismiss(event.button.name if event.button.name in self._choices else None)


class Question(ModalScreen[str | None]):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "dismiss(None)")]

    def compose(self) -> ComposeResult:
        with Vertical() as frame:
            frame.border_title = Text("Another try")
            yield Static(Text("What should the model do differently? Enter sends it."))
            yield Input()

    def on_input_submitted(self, event: Input.Submitted) -> None:
        self.dismiss(event.value)
