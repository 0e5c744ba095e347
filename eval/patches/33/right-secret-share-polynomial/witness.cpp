#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t... I>
bool many(std::index_sequence<I...>) { return shamir::share_at<I...>(1) == 44850; }
static_assert(shamir::share_at<>(9) == 0);
static_assert(shamir::share_at<1, 2, 3>(10) == 123);
static_assert(shamir::share_at<4294967295u, 4294967295u>(4294967295u) == 2);

int main() { return many(std::make_index_sequence<300>{}) ? 0 : 1; }
