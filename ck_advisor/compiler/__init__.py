"""The user's compile commands, run as cached jobs that never write to their tree."""
