"""One job per file. Workflows emit events and never print."""
