"""The orders that come in, and the reports that go out."""
