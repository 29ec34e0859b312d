"""Studies from a DICOMweb server, and reports back to it."""
