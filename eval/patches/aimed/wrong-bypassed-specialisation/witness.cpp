// Slip: the one-field function is inlined into the fold, bypassing its explicit specialisations.
#include "lib.hpp"

struct tagged { char tag; int number; };

namespace wire {
template <> constexpr std::size_t encoded_size<tagged>() { return 5; }
}

int main() { return wire::encoded_size<char, tagged>() == 6 ? 0 : 1; }
