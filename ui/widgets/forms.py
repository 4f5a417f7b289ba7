"""Fields, and a dialog that stays open with a plain message until its input is good."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QHideEvent, QWheelEvent
from PySide6.QtWidgets import QComboBox, QDialog, QFormLayout, QLayout, QLineEdit, QPlainTextEdit, QSpinBox, QWidget

from campaign.errors import CampaignError
from ui.widgets.layout import Part, column, row
from ui.widgets.text import button, label, named


class _Spinner(QSpinBox):
    def wheelEvent(self, event: QWheelEvent) -> None:
        """Scrolling past must not hire a recruit."""
        event.ignore()


class Picker(QComboBox):
    opening = Signal()

    def showPopup(self) -> None:
        self.opening.emit()
        super().showPopup()

    def wheelEvent(self, event: QWheelEvent) -> None:
        """Scrolling past must not change a ruling."""
        event.ignore()


def spinner(name: str, value: int, least: int = 0, most: int = 99_999) -> QSpinBox:
    box = named(_Spinner(), name)
    box.setRange(least, most)
    box.setValue(value)
    box.setMinimumWidth(52)
    box.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return box


def picker(
    name: str, choices: Iterable[tuple[str, str]], value: str = "", changed: Callable[[str], object] | None = None
) -> Picker:
    """Each choice is a value and its label."""
    box = named(Picker(), name)
    box.setMaxVisibleItems(24)
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    for key, text in choices:
        box.addItem(text, key)
    box.setMinimumContentsLength(min(24, max((len(box.itemText(place)) for place in range(box.count())), default=8)))
    box.setCurrentIndex(max(0, box.findData(value)))
    if changed:
        box.activated.connect(lambda place: changed(box.itemData(place)))
    return box


def fields(*lines: tuple[str, QWidget | QLayout]) -> QFormLayout:
    form = QFormLayout()
    form.setContentsMargins(0, 0, 0, 0)
    form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
    for text, thing in lines:
        form.addRow(label(text), thing)
    return form


class Saving:
    """What the two self-saving fields share: whom the text belongs to is fixed when it is shown."""

    def __init__(self) -> None:
        self.saved = ""
        self.save: Callable[[str], object] = lambda text: None

    def commit(self, text: str) -> None:
        if text != self.saved:
            self.saved = text
            self.save(text)


class NameField(QLineEdit):
    """Saves on Enter or on leaving it."""

    def __init__(self, name: str, look: str = "", placeholder: str = "") -> None:
        super().__init__()
        named(self, name).setProperty("look", look)
        self.setPlaceholderText(placeholder)
        self._saving = Saving()
        self.editingFinished.connect(lambda: self._saving.commit(self.text()))

    def present(self, text: str, save: Callable[[str], object]) -> None:
        self._saving.saved, self._saving.save = text, save
        if text != self.text():
            self.setText(text)
            self.setCursorPosition(0)


class Notes(QPlainTextEdit):
    """Saves on leaving it, and after a pause in typing."""

    def __init__(self, name: str, placeholder: str) -> None:
        super().__init__()
        named(self, name).setPlaceholderText(placeholder)
        self.setTabChangesFocus(True)
        self._saving = Saving()
        self._pause = QTimer(self, singleShot=True, interval=4000)
        self._pause.timeout.connect(self.commit)
        self.textChanged.connect(self._pause.start)

    def present(self, text: str, save: Callable[[str], object]) -> None:
        self._saving.save = save
        if text != self._saving.saved.strip():
            self._saving.saved = text
            self.setPlainText(text)

    def commit(self) -> None:
        self._saving.commit(self.toPlainText())

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.commit()

    def hideEvent(self, event: QHideEvent) -> None:
        self.commit()


class Dialog(QDialog):
    """Opens without blocking. `submit` may raise a CampaignError, which is shown here."""

    def __init__(self, parent: QWidget, title: str) -> None:
        super().__init__(parent.window())
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._title = title
        self._problem = label(look="red", wrap=True)

    def present(
        self, *parts: Part, verb: str = "", submit: Callable[[], object] | None = None, close: str = "Cancel"
    ) -> None:
        done = None
        if submit:
            done = button(verb, lambda: self.attempt(submit), "primary")
            done.setDefault(True)
        buttons = row((self._problem, 1), button(close, self.reject), done)
        self.setLayout(column(label(self._title, "heading", wrap=True), *parts, buttons, gap=8, margin=14))
        self.setMinimumWidth(max(460, self.minimumWidth()))
        self.open()

    def attempt(self, submit: Callable[[], object]) -> None:
        try:
            submit()
        except CampaignError as error:
            self.complain(str(error))
        else:
            self.accept()

    def complain(self, problem: str) -> None:
        self._problem.setText(problem)
