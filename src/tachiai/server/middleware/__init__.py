"""What a request passes before it reaches a route: who sent it, from which page, and whether it is one too many."""
