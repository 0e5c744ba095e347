// Slip: the fold asks the builtin directly, so users' specialisations of is_relocatable are ignored.
#include "lib.hpp"

struct handle {
    int* p = nullptr;
    ~handle() { delete p; }
};

template <>
struct reloc::is_relocatable<handle> : std::true_type {};

int main() { return reloc::all_relocatable<int, handle> ? 0 : 1; }
