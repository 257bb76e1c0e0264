"""The team language: its documents, its checks and the teams that it describes."""
