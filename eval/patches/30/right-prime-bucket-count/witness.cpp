#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

using hashing::is_prime;
static_assert(!is_prime<0> && !is_prime<1> && is_prime<2> && is_prime<3> && !is_prime<4>);
static_assert(!is_prime<49> && !is_prime<10201> && is_prime<65537>);

int main() {}
