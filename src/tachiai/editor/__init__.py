"""One editor and one spreadsheet form for every kind of file, driven by the content models."""
