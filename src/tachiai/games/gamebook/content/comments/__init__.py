"""A page's comment, typed as it is printed, read into the page's keys. Start at `reader.read_comment`.

Every word of a sentence must find its place in a known form, or the sentence is not applied at all.
"""
