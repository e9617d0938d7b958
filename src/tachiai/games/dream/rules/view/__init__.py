"""The room as one viewer may know it."""
