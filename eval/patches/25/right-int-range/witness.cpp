// Negative, reversed, extreme and 300-long ranges are as before.
#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>
#include <climits>

static_assert(std::is_same_v<idx::range<-2, 1>, idx::seq<-2, -1, 0>>);
static_assert(std::is_same_v<idx::range<3, 3>, idx::seq<>>);
static_assert(std::is_same_v<idx::range<INT_MAX, INT_MIN>, idx::seq<>>);
static_assert(std::is_same_v<idx::range<INT_MAX - 1, INT_MAX>, idx::seq<INT_MAX - 1>>);
static_assert(std::is_same_v<idx::range<INT_MIN, INT_MIN + 1>, idx::seq<INT_MIN>>);
static_assert(idx::range<-100, 200>::size == 300);

int main() {}
