"""FHIR R4 bundles and bulk exports to one patient's record, written out as a note."""
