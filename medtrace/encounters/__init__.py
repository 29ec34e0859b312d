"""Encounters: gathering the evidence by asking, and the benchmarks that measure it."""
