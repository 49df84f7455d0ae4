"""Rebuilds every published figure."""
