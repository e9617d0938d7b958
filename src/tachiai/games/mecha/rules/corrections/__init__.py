"""What a correction can change in a battle (table-3)."""
