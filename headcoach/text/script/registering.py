"""A script language as textX's own tools find it: `textx check NAME.plan`."""

from typing import Any

from textx import LanguageDesc, TextXSemanticError

from headcoach.text.findings import errors_among
from headcoach.text.script.grammar import compile_grammar
from headcoach.text.script.model import Language
from headcoach.text.script.parser import parse_script
from headcoach.text.source import Source


def described(language: Language, description: str) -> Any:
    def raise_first_error(model: Any, _metamodel: Any) -> None:
        source = Source.from_text(model._tx_filename or "", model._tx_parser.input)
        for error in errors_among(parse_script(language, source).findings()):
            message = f"{error.code} {error.message}"
            raise TextXSemanticError(message, error.line, error.column, filename=error.path)

    def metamodel(**_options: Any) -> Any:
        compiled = compile_grammar(language.name)
        compiled.register_model_processor(raise_first_error)
        return compiled

    return LanguageDesc(f"headcoach-{language.name}", f"*.{language.name}", description, metamodel)
