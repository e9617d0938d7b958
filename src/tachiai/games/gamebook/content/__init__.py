"""What users write for the duel, and what ships with it: books, and styles to make books from."""
