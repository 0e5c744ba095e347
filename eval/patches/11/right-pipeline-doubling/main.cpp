#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t> struct Biquad {};

template <std::size_t... K>
bool all(std::index_sequence<K...>) {
    const bool ok[] = {(dsp::cascade_t<Biquad<K>, 90 + K>::length() == 90 + K)...};
    for (bool b : ok)
        if (!b) return false;
    return true;
}

int main() { return all(std::make_index_sequence<16>{}) ? 0 : 1; }
