"""The commands: they parse, call what does the work, and set the exit status."""
