"""What every game stands on: the protocol, the match, its dice and its record. Internal."""
