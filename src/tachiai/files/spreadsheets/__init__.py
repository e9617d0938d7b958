"""Spreadsheet files, as xlsx or CSV, to and from rows of cells. `tachiai.editor` gives the cells their meaning."""
