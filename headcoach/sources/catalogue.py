"""Each code's explanation and failing example, for `explain`, the docs and the tests alike."""

import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from headcoach.sources.codes import BY_CODE
from headcoach.text.findings import Rule
from headcoach.text.shipped import shipped_folder
from headcoach.text.wording import printable

_LANGUAGES = ("team", "plan", "orders")


@dataclass(frozen=True, kw_only=True)
class Entry:
    rule: Rule
    language: str
    title: str
    explanation: str
    wrong: str
    """For a team, what stands in the template in place of `right`. Else the whole file."""
    right: str = ""
    times: int = 1
    """How often `wrong` is repeated."""

    @property
    def standing(self) -> str:
        return self.rule.severity + (", mended by --fix" if self.rule.safe_fix else "")

    def failing_text(self) -> str:
        """A whole file that has this finding and no other."""
        if not self.right or self.language != "team":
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
    entries = {
        code: Entry(rule=BY_CODE[code], language=language, **entry)
        for language in _LANGUAGES
        for code, entry in tomllib.loads(
            (Path(__file__).parent.parent / language / "findings.toml").read_text("utf-8")
        ).items()
    }
    return {code: entries[code] for code in BY_CODE}


def _visible(line: str) -> str:
    return printable(line).replace("\xa0", r"\xa0")
