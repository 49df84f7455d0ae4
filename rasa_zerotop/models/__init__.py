"""The embedder, the reader and the language models, behind the Protocols that the methods use."""
