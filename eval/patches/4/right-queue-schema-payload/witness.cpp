// Edges: unknown tags, empty schema, non-schemas, odd and repeated types, 300 payloads.
#include "lib.hpp"
#include <type_traits>
#include <utility>

template <std::size_t Tag, class S, class = void>
struct known : std::false_type {};
template <std::size_t Tag, class S>
struct known<Tag, S, std::void_t<relay::payload_t<Tag, S>>> : std::true_type {};

struct opaque;
using odd = relay::schema<void, const int, int&, char[3], int(long), opaque, int&&, const int>;

static_assert(std::is_same_v<relay::payload_t<0, odd>, void>);
static_assert(std::is_same_v<relay::payload_t<1, odd>, const int>);
static_assert(std::is_same_v<relay::payload_t<2, odd>, int&>);
static_assert(std::is_same_v<relay::payload_t<3, odd>, char[3]>);
static_assert(std::is_same_v<relay::payload_t<4, odd>, int(long)>);
static_assert(std::is_same_v<relay::payload_t<5, odd>, opaque>);
static_assert(std::is_same_v<relay::payload_t<6, odd>, int&&>);
static_assert(std::is_same_v<relay::payload_t<7, odd>, const int>);
static_assert(known<7, odd>::value && !known<8, odd>::value);
static_assert(!known<static_cast<std::size_t>(-1), odd>::value);
static_assert(!known<0, relay::schema<>>::value);
static_assert(!known<0, int>::value);

template <std::size_t I>
struct item {};
template <std::size_t... I>
relay::schema<item<I>...> make(std::index_sequence<I...>);
using wide = decltype(make(std::make_index_sequence<300>{}));
static_assert(std::is_same_v<relay::payload_t<299, wide>, item<299>>);
static_assert(!known<300, wide>::value);

int main() { return 0; }
