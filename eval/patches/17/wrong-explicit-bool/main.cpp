#include "lib.hpp"
#include <utility>
template <int... I> constexpr unsigned fields(std::integer_sequence<int, I...>) {
    return form::filled(form::field{I % 2 ? "x" : nullptr}...);
}
template <int... I> constexpr unsigned numbers(std::integer_sequence<int, I...>) {
    return form::filled(I...);
}
static_assert(fields(std::make_integer_sequence<int, 90>{}) == 45);
static_assert(numbers(std::make_integer_sequence<int, 90>{}) == 89);
int main() { return 0; }
