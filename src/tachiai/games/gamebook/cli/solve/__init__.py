"""The parts of `tachiai solve`."""
