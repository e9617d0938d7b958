"""The match page as regions, which are drawn when what they show changes and pushed on the page's socket."""
