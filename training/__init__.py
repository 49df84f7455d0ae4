"""Rebuilds the adapters from public and invented data."""
