"""The search for rewrites within a budget: what to search on, the loop, and what it gains."""
