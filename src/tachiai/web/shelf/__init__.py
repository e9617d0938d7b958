"""The pages of the shelf, and the tools for making books."""
