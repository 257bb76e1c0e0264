"""The long runs of rows on a game's page, as HTML.

A season has 40,000 plays, and a template's loop takes three times as long over them.
"""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from html import escape

from headcoach.report import boxscore
from headcoach.report.drive_chart import Bar
from headcoach.report.drives import Drive
from headcoach.report.game import Game, side_named


def play_by_play(game: Game, drives: Iterable[Drive]) -> str:
    lines = []
    for index, drive in enumerate(drives):
        title = escape(f"{side_named(game, drive.side).name}: {drive.summary}")
        lines.append(f'<h3 class="{drive.side}" id="drive-{index}">{title}</h3>\n<ol>')
        for play in drive.plays:
            if play.orders:
                orders = (escape(boxscore.order_line(game, order)) for order in play.orders)
                lines += (f'<li class="note">{order}</li>' for order in orders)
            when = _time(play.period, play.clock) + _situation(play.down, play.distance, play.spot)
            lines.append(f'<li><span class="when">{when}</span>{escape(play.text)}</li>')
        lines.append("</ol>")
        if (score := drive.plays[-1].score) != drive.score_before:
            lines.append(f"<p><b>{escape(boxscore.score_line(game, score))}</b></p>")
    return "\n".join(lines)


def drive_bars(game: Game, bars: Iterable[Bar]) -> str:
    return "\n".join(
        f'<a class="drive {bar.side}{" return" if bar.is_return else ""}" href="#drive-{bar.drive}"'
        f' title="{escape(side_named(game, bar.side).name)}: {bar.detail}">\n'
        f'<span class="field"><i style="left: {bar.left}%; width: {bar.length}%"></i></span>\n'
        f"<span>{'→' if bar.side == 'home' else '←'} {bar.label}</span>\n</a>"
        for bar in bars
    )


def figure_table(rows: Sequence[Sequence[str]], css_class: str, links: Mapping[str, str]) -> str:
    """A row of headings, and then rows of a name and its figures. Only the names are users'."""
    lines = [
        f'<div class="scrolls"><table class="figures {css_class}">',
        f"<tr><th>{'</th><th>'.join(rows[0])}</th></tr>",
    ]
    for name, *figures in rows[1:]:
        label = f'<a href="{links[name]}">{escape(name)}</a>' if name in links else escape(name)
        cells = "</td><td>".join((f'<span class="name">{label}</span>', *figures))
        lines.append(f"<tr><td>{cells}</td></tr>")
    return "\n".join([*lines, "</table></div>"])


@cache
def _time(period: int, clock: int) -> str:
    return f"{boxscore.period_name(period)}, {boxscore.minutes(clock)}"


@cache
def _situation(down: int | None, distance: int | None, spot: int) -> str:
    if down is None or distance is None:
        return ""
    return f" · {escape(boxscore.down_and_distance(down, distance, spot))}"
