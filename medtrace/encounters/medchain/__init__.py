"""MedChain (Liu 2024): five chained stages, with retrieval from a growing store of cases and rounds of feedback."""
