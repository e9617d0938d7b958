"""The pages on which a printed book is entered from a similar one."""
