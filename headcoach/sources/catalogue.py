"""Every finding's code, with its explanation and example, for `explain`, the docs and the tests."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from headcoach.orders import rules as orders_rules
from headcoach.plan import rules as plan_rules
from headcoach.team import rules as team_rules
from headcoach.text.findings import Rule
from headcoach.text.shipped import shipped_folder
from headcoach.text.wording import printable

BY_CODE = {
    rule.code: rule
    for module in (team_rules, plan_rules, orders_rules)
    for rule in vars(module).values()
    if isinstance(rule, Rule)
}


def known_codes(typed: Iterable[str]) -> frozenset[str]:
    """Codes in any case, singly or in lists with commas."""
    codes = frozenset(code for each in typed for code in each.upper().replace(",", " ").split())
    if unknown := sorted(codes - BY_CODE.keys()):
        raise ValueError(f"there is no code {unknown[0]}; `headcoach explain` lists them")
    return codes


_LANGUAGES = ("team", "plan", "orders")


class Entry(NamedTuple):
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
    import tomllib  # `check` needs the codes alone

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
