"""What happens in a room. Events carry the names of the moment, since characters and skills can be replaced."""
