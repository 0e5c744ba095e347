"""C++ source as declarations and tokens. The only user of libclang."""
