"""A build at work: what proposers may ask of it, and what a run records of it."""
