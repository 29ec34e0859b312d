"""One encoder per modality, and the patient state that joins them."""
