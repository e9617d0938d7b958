"""The pages. Python decides everything and words it; scripts only post forms and patch in what comes back. Internal."""
