#include "lib.hpp"
#include <utility>

template <std::size_t K> struct table { enum class id : unsigned {}; };

template <std::size_t K, std::size_t... I>
bool check(std::index_sequence<I...>) {
    fingerprint::digest h = fingerprint::basis;
    for (std::size_t i = 0; i != sizeof...(I); ++i) h = fingerprint::mix(h, i);
    return fingerprint::of(I..., static_cast<typename table<K>::id>(K)) == fingerprint::mix(h, K);
}
template <std::size_t... K>
bool all(std::index_sequence<K...>) { return (check<K>(std::make_index_sequence<40>{}) && ...); }

int main() { return all(std::make_index_sequence<30>{}) ? 0 : 1; }
