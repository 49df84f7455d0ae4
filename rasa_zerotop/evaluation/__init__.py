"""Scores parses against labelled messages."""
