"""From clang's -ftime-trace to cost tables."""
