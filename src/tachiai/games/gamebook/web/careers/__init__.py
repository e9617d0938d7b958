"""Careers on the site: whose fighter sits where, and what each match does to it."""
