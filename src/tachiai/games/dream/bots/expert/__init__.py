"""The expert of the dream RPG: it works out the odds, and keeps what is scarce for when it matters."""
