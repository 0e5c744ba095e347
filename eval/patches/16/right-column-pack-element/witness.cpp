#include "lib.hpp"
#include <type_traits>
#include <utility>
using namespace rowstore;

struct opaque;
using odd = schema<void, const int, int&&, char[3], int(long), opaque, const int>;
static_assert(std::is_same_v<column_t<0, schema<int>>, int>);
static_assert(std::is_same_v<column_t<0, odd>, void>);
static_assert(std::is_same_v<column_t<1, odd>, const int>);
static_assert(std::is_same_v<column_t<2, odd>, int&&>);
static_assert(std::is_same_v<column_t<3, odd>, char[3]>);
static_assert(std::is_same_v<column_t<4, odd>, int(long)>);
static_assert(std::is_same_v<column_t<5, odd>, opaque>);
static_assert(std::is_same_v<column_t<6, odd>, const int>);

template <int> struct tag;
template <int... I> schema<tag<I>...> make(std::integer_sequence<int, I...>);
using wide = decltype(make(std::make_integer_sequence<int, 300>{}));
static_assert(std::is_same_v<column_t<299, wide>, tag<299>>);

int main() { return 0; }
