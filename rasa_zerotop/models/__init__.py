"""The embedder and the reader, behind small Protocols."""
