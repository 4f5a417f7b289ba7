"""The points on which clubs differ."""

from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from campaign.mordheim.founding import set_ruling
from ui.session import Session
from ui.widgets.forms import picker
from ui.widgets.layout import Slot, column, panel, row, scrolling
from ui.widgets.text import label

_CHOICE_WIDTH = 24  # letters, so that the choices line up


class RulingsTab(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self._list = Slot()
        advice = "Where the rules are silent or clubs differ. A change applies from now on; what was played stands."
        self.setLayout(column(label(advice, "faint"), (scrolling(column(self._list, 1)), 1)))

    def refresh(self) -> None:
        self._list.fill(dict(self.session.campaign.settings), self._build)

    def _build(self) -> QLayout:
        topics = dict.fromkeys(ruling.topic for ruling in self.session.catalogue.rulings.values())
        return column(*(panel(label(topic, "caption"), rulings_form(self.session, topic), gap=3) for topic in topics))


def rulings_form(session: Session, topic: str) -> QLayout:
    """A game's set-up page shows its own."""
    lines = []
    for key, ruling in session.catalogue.rulings.items():
        if ruling.topic == topic:
            choices = [
                (value, text + " (default)" * (value == ruling.chosen(None))) for value, text in ruling.choices.items()
            ]
            chosen = session.catalogue.setting(session.campaign, key)
            box = picker(
                ruling.name, choices, chosen, partial(lambda key, value: session.do(set_ruling(key, value)), key)
            )
            box.setMinimumContentsLength(_CHOICE_WIDTH)
            lines.append(row((label(ruling.name, wrap=True), 1), (box, 1)))
    return column(*lines, gap=3)
