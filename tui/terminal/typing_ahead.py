"""What is typed during a wait, shown at once although each key still takes its turn."""

from textual import events

from tui.widgets.line import Line


class TypingAhead:
    def __init__(self, line: Line) -> None:
        self._line = line
        self._value = line.value
        self._selection = line.selection

    def echo(self, event: events.Key) -> None:
        if event.is_printable:
            self._line.write(event.character or "")
        elif event.key == "backspace":
            self._line.action_delete_left()
        elif event.key == "enter":
            self._line.put("")

    def take_back(self) -> None:
        """The keys are about to be dealt with for good."""
        self._line.value = self._value
        self._line.selection = self._selection
