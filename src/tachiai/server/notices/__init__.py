"""Sending notices from the outbox, by Discord webhook and by e-mail."""
