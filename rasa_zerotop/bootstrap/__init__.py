"""Writes and checks a bot's files, from an idea or a bare domain to a bot that works."""
