"""Each code's explanation and failing example, for `explain`, the docs and the tests alike."""

import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from headcoach.team.rules import BY_CODE
from headcoach.text.findings import Rule
from headcoach.text.prose import printable
from headcoach.text.shipped import shipped_folder


@dataclass(frozen=True, kw_only=True)
class Entry:
    rule: Rule
    title: str
    explanation: str
    wrong: str
    """What stands in the template in place of `right`, or else the whole file."""
    right: str = ""
    times: int = 1
    """How often `wrong` is repeated."""

    @property
    def standing(self) -> str:
        return self.rule.severity + (", mended by --fix" if self.rule.safe_fix else "")

    def failing_text(self) -> str:
        """A whole file that has this finding and no other."""
        if not self.right:
            return self.wrong * self.times
        template = (shipped_folder("teams") / "template.team").read_text("latin-1")
        lines = (" ".join(line.partition("$")[0].split()) for line in template.split("\n"))
        plain = "".join(f"{line}\n" for line in lines if line)
        return plain.replace(self.right, self.wrong * self.times, 1)

    def examples(self) -> Iterator[tuple[str, list[str]]]:
        wrong = [_visible(line) for line in self.wrong.removesuffix("\n").split("\n")]
        repeats = [f"(and so on, {self.times:,} times)"] if self.times > 1 else []
        yield "Wrong", wrong + repeats if self.wrong else ["(nothing)"]
        if self.right:
            yield "Right", self.right.removesuffix("\n").split("\n")


def catalogue() -> dict[str, Entry]:
    table = tomllib.loads(Path(__file__).with_name("findings.toml").read_text("utf-8"))
    return {code: Entry(rule=rule, **table[code]) for code, rule in BY_CODE.items()}


def _visible(line: str) -> str:
    return printable(line).replace("\xa0", r"\xa0")
