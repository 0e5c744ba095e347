"""File contents laid over the user's tree, and the ways to change, read and write them."""
