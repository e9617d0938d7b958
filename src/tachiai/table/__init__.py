"""What all games share: consent, masters, corrections, deadlines and chat. Like the games, it does no I/O. Internal."""
