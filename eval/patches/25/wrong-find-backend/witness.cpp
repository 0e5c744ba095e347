// Backends after the chosen one are not looked at, so they may be only declared.
#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

struct cpu { static constexpr bool available = true; };
struct gpu;

template <class B>
struct is_available : std::bool_constant<B::available> {};

static_assert(std::is_same_v<plug::select_t<is_available, cpu, gpu>, cpu>);

int main() {}
