"""From text to a document: the grammar, and the explaining of lines that it does not take."""
