"""The pages of balance reports."""
