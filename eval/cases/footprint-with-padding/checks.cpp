#include <type_traits>
#include <utility>

#include "footprint.hpp"
#include "padding.hpp"

using pack::align_to;
using pack::reserved;
template <std::size_t Want, std::size_t Header, class... F>
constexpr bool takes = pack::footprint<Header, F...>::value == Want &&
                       std::is_base_of_v<pack::byte_count<Want>, pack::footprint<Header, F...>>;

static_assert(takes<0, 0> && takes<5, 5> && takes<4, 0, int>);
static_assert(takes<14, 3, char, double, short>);
static_assert(takes<14, 0, const int, short[3], int&>);
static_assert(std::is_same_v<decltype(pack::footprint<0>::value), const std::size_t>);

static_assert(takes<0, 0, align_to<8>> && takes<8, 1, align_to<8>> && takes<8, 8, align_to<8>>);
static_assert(takes<12, 0, char, align_to<8>, int> && takes<5, 0, align_to<8>, char, int>);
static_assert(takes<8, 0, char, int, align_to<8>> && takes<9, 3, int, align_to<4>, char>);
static_assert(takes<7, 0, int, align_to<3>, char> && takes<12, 5, align_to<4>, align_to<6>>);
static_assert(takes<0, 0, reserved<0>> && takes<15, 0, char, reserved<10>, int>);
static_assert(takes<17, 2, reserved<7>, align_to<16>, char>);
// Only the bare markers are special.
static_assert(takes<2, 0, char, const align_to<8>> && takes<2, 0, reserved<9>[2]>);

template <std::size_t... I>
pack::footprint<0, std::conditional_t<I % 2 == 0, char, short>...> many(std::index_sequence<I...>);
static_assert(decltype(many(std::make_index_sequence<255>{}))::value == 382);

#ifdef MUST_FAIL_ZERO_ALIGNMENT
pack::footprint<1, align_to<0>> bad;
#endif
#ifdef MUST_FAIL_TOO_MANY_FIELDS
decltype(many(std::make_index_sequence<256>{})) bad;
#endif
