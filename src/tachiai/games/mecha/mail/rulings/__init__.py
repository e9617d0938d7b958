"""Ruling by hand as text: the sheet that the master is shown, and the answer that the master types (base-15)."""
