"""Measuring an agent through its public interface."""
