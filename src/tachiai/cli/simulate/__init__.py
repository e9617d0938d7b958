"""The parts of `tachiai simulate`."""
