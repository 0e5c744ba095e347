#include "lib.hpp"

template <std::size_t... I>
bool check(std::index_sequence<I...>) {
    std::uint64_t h = 14695981039346656037ull;
    for (std::size_t i = 0; i < sizeof...(I); ++i) h = (h ^ (i * 7)) * 1099511628211ull;
    return keyed::hash_fields((I * 7)...) == h;
}
int main() {
    return check(std::make_index_sequence<180>{}) && check(std::make_index_sequence<90>{}) &&
           check(std::make_index_sequence<12>{}) ? 0 : 1;
}
