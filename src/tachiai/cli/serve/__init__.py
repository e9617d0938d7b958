"""The processes behind `tachiai serve`."""
