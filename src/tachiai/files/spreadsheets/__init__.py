"""Spreadsheets, as xlsx or CSV, to and from the same loose data that TOML gives."""
