"""A result, and a batch, as HTML."""
