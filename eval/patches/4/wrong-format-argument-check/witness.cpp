// Fault: the check no longer stops at the first unbounded argument, so the traits of later ones are instantiated and may not compile.
#include "lib.hpp"

// Printed only on the heap path, so it never declared has_fixed_width.
struct file_path { const char* text; };

int main() {
    const auto s = quillfmt::storage_for(404, "cannot open ", file_path{"a.txt"});
    return s == quillfmt::storage::heap ? 0 : 1;
}
