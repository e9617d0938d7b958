"""Benchmarks. They are no part of the installed package."""
