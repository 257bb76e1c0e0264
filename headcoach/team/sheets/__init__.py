"""Teams to and from spreadsheets and JSON."""
