"""The HTTP and WebSocket API, tokens and notices. Its routes are public; its modules are internal."""
