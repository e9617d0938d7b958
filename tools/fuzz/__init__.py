"""Fuzzing of every parser: any input is understood or refused, soon."""
