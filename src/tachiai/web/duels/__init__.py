"""The pages of careers, of fights of several, and of duels with printed books."""
