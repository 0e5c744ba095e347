#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

template <long... I> constexpr std::size_t run(std::integer_sequence<long, I...>) {
    return proto::schema<(I + 1)...>::fields + proto::schema<(3 * I + 2)...>::fields;
}
int main() { return run(std::make_integer_sequence<long, 140>{}) == 280 ? 0 : 1; }
