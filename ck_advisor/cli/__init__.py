"""The commands: they parse, call a workflow and set the exit status."""
