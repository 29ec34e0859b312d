"""Public data sets, read in their official layouts."""
