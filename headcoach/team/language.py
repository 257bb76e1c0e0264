"""The team language as textX's own tools find it: `textx check NAME.team`."""

from typing import Any

from textx import LanguageDesc, TextXSemanticError

from headcoach.team.checks import findings_in
from headcoach.team.syntax.grammar import compile_grammar
from headcoach.team.syntax.parser import parse
from headcoach.text.findings import errors_among
from headcoach.text.source import Source


def _checking_metamodel(**_options: Any) -> Any:
    metamodel = compile_grammar()
    metamodel.register_model_processor(_raise_first_error)
    return metamodel


def _raise_first_error(model: Any, _metamodel: Any) -> None:
    """The grammar takes any text, so without this textX would pass every file."""
    source = Source.from_text(model._tx_filename or "", model._tx_parser.input)
    for error in errors_among(findings_in(parse(source))):
        message = f"{error.code} {error.message}"
        raise TextXSemanticError(message, line=error.line, col=error.column, filename=error.path)


team_language = LanguageDesc(
    "headcoach-team", "*.team", "A team file of the Amiga game Head Coach", _checking_metamodel
)
