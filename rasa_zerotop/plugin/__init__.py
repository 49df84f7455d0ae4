"""All that knows Rasa: its files, its component API and its message format."""
