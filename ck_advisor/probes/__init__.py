"""Questions to a template, answered by the compiler."""
