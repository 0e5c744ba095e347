#include <type_traits>
#include <utility>
#ifdef WITHOUT_BUILTINS
#undef __has_builtin
#define __has_builtin(x) 0
#endif
#include "maps.hpp"

struct dim3 { unsigned x, y, z; };
extern "C" int hipLaunchKernel(const void*, dim3, dim3, void**, unsigned long, void*);

using wave::lane_table;
using wave::lanes;
struct square { constexpr int operator()(int i) const { return i * i; } };
struct itself { constexpr long operator()(int i) const { return i; } };
struct reciprocal { constexpr int operator()(int i) const { return 12 / (3 - i); } };

template <class Table, class Want>
constexpr bool is = std::is_same_v<typename Table::type, Want> && std::is_base_of_v<Want, Table> && Table::size == Want::size;
template <int... I>
lanes<I...> iota(std::integer_sequence<int, I...>);
template <int... N>
constexpr bool counts = (is<lane_table<itself, N>, decltype(iota(std::make_integer_sequence<int, N>{}))> && ...);

static_assert(counts<0, 1, 2, 3, 4, 5, 6, 7, 13, 63, 64, 65, 127, 128>);
static_assert(is<lane_table<square, 0, 9>, lanes<>>);
static_assert(is<lane_table<square, 3, 2>, lanes<4, 9, 16>>);
static_assert(is<lane_table<square, 4, -2>, lanes<4, 1, 0, 1>>);
static_assert(is<lane_table<reciprocal, 3>, lanes<4, 6, 12>>);
static_assert(is<lane_table<wave::rotate<1, 4>, 4>, lanes<1, 2, 3, 0>>);
static_assert(std::is_same_v<decltype(wave::write_table<square, 2>(nullptr)), void>);

WV_ENTRY void on_device(int* out)
{
    wave::write_table<square, 5, 1>(out);
    wave::write_table<square, 0>(out);
}

#ifdef MUST_FAIL_TOO_MANY_LANES
lane_table<itself, 129> bad;
#endif
#ifdef MUST_FAIL_NEGATIVE_COUNT
lane_table<itself, -1> bad;
#endif
