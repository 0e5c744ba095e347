// Fault: the rewrite takes alignof(T) and not wire_traits<T>::align, so a user's specialised alignment is ignored.
#include "lib.hpp"

struct timestamp { long long ticks; };

namespace flat {
template <> struct wire_traits<timestamp> {
    static constexpr std::size_t size = 6;
    static constexpr std::size_t align = 1;
};
}

int main() { return flat::record_size<char, timestamp> == 7 ? 0 : 1; }
