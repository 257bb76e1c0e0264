"""The language server. Each module answers one kind of request from a document."""
