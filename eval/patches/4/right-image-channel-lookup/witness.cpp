// Edges: empty layout, absent, repeated, qualified and incomplete channels, 300 bands.
#include "lib.hpp"
#include <utility>
using namespace spectra;

struct red;
struct pad;
template <int... I> layout<band<I>...> make(std::integer_sequence<int, I...>);
using wide = decltype(make(std::make_integer_sequence<int, 300>{}));

static_assert(channel_index<red, layout<>>::value == 0);
static_assert(!has_channel<red, layout<>>);
static_assert(channel_index<pad, layout<red, pad, pad>>::value == 1);
static_assert(channel_index<red, layout<const red, red&, void, red>>::value == 3);
static_assert(channel_index<void, layout<int[2], int(), void>>::value == 2);
static_assert(channel_index<red, layout<pad, pad>>::value == 2);
static_assert(channel_index<band<299>, wide>::value == 299);
static_assert(std::is_base_of_v<std::integral_constant<std::size_t, 0>, channel_index<red, layout<red>>>);

int main() {
    pixel<int, layout<pad, red, pad>> p{{1, 2, 3}};
    return p.get<red>() == 2 && p.get<pad>() == 1 ? 0 : 1;
}
