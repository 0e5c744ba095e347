#include "lib.hpp"
#include <utility>

template <unsigned... Ns>
constexpr unsigned total(std::integer_sequence<unsigned, Ns...>) {
    return (simdkit::identity_shuffle<Ns>::count + ...);
}

int main() { return total(std::make_integer_sequence<unsigned, 90>{}) == 4005 ? 0 : 1; }
