#include "lib.hpp"
#include <utility>
template <std::size_t>
struct event { int code; };
template <class Last, std::size_t... I>
constexpr bool check(std::index_sequence<I...>) { return sbo::all_fit_v<event<I>..., Last>; }
static_assert(check<int>(std::make_index_sequence<90>{}));
static_assert(check<double>(std::make_index_sequence<90>{}));
static_assert(!check<char[64]>(std::make_index_sequence<90>{}));
int main() { return 0; }
