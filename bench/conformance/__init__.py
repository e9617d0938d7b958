"""Seeded bot battles through the conformance suite, and the rules that came up in them."""
