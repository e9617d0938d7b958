"""Whole sites: backing one up, restoring it, and moving it to another database. All of it goes by the schema."""
