#include "lib.hpp"
#include <climits>
#include <utility>

using metrics::ascending;

static_assert(std::is_base_of_v<std::true_type, ascending<>>);
static_assert(std::is_base_of_v<std::true_type, ascending<7>>);
static_assert(std::is_base_of_v<std::false_type, ascending<7, 7>>);
static_assert(ascending<LLONG_MIN, -1, 0, LLONG_MAX>::value);
static_assert(!ascending<2, 1, 3>::value);
static_assert(!ascending<1, 3, 2>::value);

template <long long Last, long long... I>
constexpr bool ends_with(std::integer_sequence<long long, I...>) {
  return ascending<I..., Last>::value;
}
static_assert(ends_with<280>(std::make_integer_sequence<long long, 280>{}));
static_assert(!ends_with<279>(std::make_integer_sequence<long long, 280>{}));

int main() {
  metrics::Histogram<> all;
  all.observe(-5);
  return all.counts[0] == 1 ? 0 : 1;
}
