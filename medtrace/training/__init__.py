"""Building a checkpoint from labelled data."""
