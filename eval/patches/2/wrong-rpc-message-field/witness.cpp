// Fault: the type comes back through a function's return, which drops const from scalars, so a read-only field looks writable.
#include "lib.hpp"
#include <cstdint>
#include <type_traits>

using account = stubgen::message<const std::uint64_t, double>;

template <std::size_t N>
constexpr bool has_setter = !std::is_const_v<stubgen::field_t<N, account>>;

int main() { return !has_setter<0> && has_setter<1> ? 0 : 1; }
