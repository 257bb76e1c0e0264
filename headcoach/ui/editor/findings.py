"""The findings, each of which leads to its place or to its fix."""

from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Label, OptionList

from headcoach.team import rules
from headcoach.team.checks import active_faults
from headcoach.team.editing.text import applied
from headcoach.team.fixing import fix_title, fixed, silenced
from headcoach.text.findings import Fault
from headcoach.text.wording import printable
from headcoach.ui.editor.pane import Pane


class Findings(Pane):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("j", "jump", "Jump"),
        Binding("f", "fix", "Fix"),
        Binding("F", "fix_all", "Fix safe"),
        Binding("e", "edit", "Edit"),
        Binding("i", "ignore", "Ignore"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self.faults: list[Fault] = []

    def compose(self) -> ComposeResult:
        yield Label("No findings. The team is ready to play and to pack.")
        yield OptionList(compact=True, classes="first")

    def show(self) -> None:
        self.faults = active_faults(self.document)
        self.query_one(Label).display = not self.faults
        options = self.query_one(OptionList)
        row = min(options.highlighted or 0, len(self.faults) - 1)
        options.set_options(map(self._entry, self.faults))
        options.highlighted = row if self.faults else None

    def on_option_list_option_selected(self) -> None:
        self.action_jump()

    def action_jump(self) -> None:
        if fault := self._chosen:
            self.editor.jump_to(fault)

    def action_edit(self) -> None:
        if fault := self._chosen:
            self.editor.edit_line(self.document.source.line_number(fault.span.start))

    def action_fix(self) -> None:
        if (fault := self._chosen) is None:
            return
        if fault.rule is rules.MISSING_LINE:
            self.editor.fill_lineups(())
        elif edits := fault.fix:
            self.editor.change(lambda document: applied(document, edits))
        else:
            self.editor.jump_to(fault)

    def action_fix_all(self) -> None:
        self.editor.change(fixed)

    def action_ignore(self) -> None:
        if (fault := self._chosen) and not fault.is_error:
            self.editor.change(lambda document: silenced(document, fault))

    @property
    def _chosen(self) -> Fault | None:
        row = self.query_one(OptionList).highlighted
        return None if row is None else self.faults[row]

    def _entry(self, fault: Fault) -> Text:
        number = self.document.source.line_number(fault.span.start)
        advice = f"f: {fix_title(fault)}" if fault.fix else fault.hint
        if fault.rule is rules.MISSING_LINE:
            advice = "f: Add every missing line"
        verdict = (
            f"{fault.rule.severity} {fault.rule.code}",
            "bold red" if fault.is_error else "bold yellow",
        )
        return Text.assemble(
            f"line {number}: ",
            verdict,
            printable(f" {fault.message}"),
            "\n  ",
            (printable(advice), "italic"),
        )
