"""Condition profiles, the vocabulary and the case index."""
