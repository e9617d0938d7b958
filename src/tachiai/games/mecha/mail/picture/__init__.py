"""The map as a PNG, for forums and chats that show no SVG."""
