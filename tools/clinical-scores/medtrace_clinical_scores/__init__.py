"""Clinical scores as a MedTRACE tool."""
