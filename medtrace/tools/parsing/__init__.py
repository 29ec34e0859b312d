"""Structured parsing of notes."""
