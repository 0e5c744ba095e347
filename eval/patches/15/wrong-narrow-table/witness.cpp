// Slip: alignments are kept in a table of bytes, so those of 256 and more are truncated to nothing.
#include "lib.hpp"

struct alignas(512) sector { char bytes[512]; };

int main() { return rowstore::row_end<0, int, sector>::value == 1024 ? 0 : 1; }
