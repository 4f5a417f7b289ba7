"""Asks for the dice and choices of an action that was started outside the post-game's steps."""

from PySide6.QtWidgets import QWidget

from campaign.play.action import Action
from campaign.play.prompts import Reason
from ui.session import Session
from ui.widgets.forms import Dialog
from ui.widgets.prompts import PromptPanel


class ActionDialog(Dialog):
    def __init__(self, parent: QWidget, session: Session, action: Action) -> None:
        super().__init__(parent, action.label)
        self._session, self._action = session, action
        self._panel = PromptPanel(session, lambda _: self.accept())
        session.changed.connect(self._refresh)
        session.failed.connect(self.complain)
        self.rejected.connect(self._abandon)
        brief = isinstance(session.service.peek(action).waiting[0], Reason)
        self.setMinimumSize(680, 200 if brief else 540)
        self.present((self._panel, 1))
        self._refresh()

    def _refresh(self) -> None:
        if self.isVisible():
            self.complain("")
            self._panel.ask([self._action])

    def _abandon(self) -> None:
        with self._session.gesture():
            self._session.service.abandon(self._action)
