"""How the cost of a build moves: between two trees, over commits, and with a size of a template."""
