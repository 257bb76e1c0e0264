"""Following a jersey: to its player, to its uses, and to a new number."""

from lsprotocol import types as lsp

from headcoach.team.document import JERSEY, Word
from headcoach.team.editing.players import jersey_words, renumber, renumbering
from headcoach.ui.lsp.view import View


def jersey_at(view: View, position: lsp.Position) -> Word | None:
    offset = view.offset(position)
    words = (word for word in jersey_words(view.document) if word.whole is not None)
    return next((word for word in words if word.span.start <= offset <= word.span.end), None)


def definition(view: View, position: lsp.Position) -> lsp.Location | None:
    """His player line, or for a kicker without one, his team line."""
    if (word := jersey_at(view, position)) is None:
        return None
    player = view.document.player(word.whole)
    homes = (
        [player.field(JERSEY)] if player else [view.document.field(tag, 0) for tag in ("FG", "PU")]
    )
    home = next((each for each in homes if each.whole == word.whole), None)
    return lsp.Location(view.uri, view.range(home.span)) if home else None


def references(view: View, position: lsp.Position) -> list[lsp.Location]:
    word = jersey_at(view, position)
    uses = [each for each in jersey_words(view.document) if word and each.whole == word.whole]
    return [lsp.Location(view.uri, view.range(each.span)) for each in uses]


def rename(view: View, position: lsp.Position, new_name: str) -> lsp.WorkspaceEdit | None:
    word = jersey_at(view, position)
    if word is None or word.whole is None:
        return None
    renumber(view.document, word.whole, new_name)  # which refuses a bad or a taken number
    edits = renumbering(view.document, {word.whole: int(new_name)})
    return view.workspace_edit(list(map(view.text_edit, edits)))
