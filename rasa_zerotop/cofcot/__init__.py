"""CoF-CoT: a language model parses in five steps, from coarse to fine."""
