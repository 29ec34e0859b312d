"""The loop: hypotheses, deliberation, memory, verifier and calibration."""
