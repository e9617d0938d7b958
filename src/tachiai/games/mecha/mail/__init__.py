"""Play by mail: orders as the text of a post, and each turn as text and a picture to post back."""
