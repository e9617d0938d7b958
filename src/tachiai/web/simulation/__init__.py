"""The coach and the balance reports."""
