#include "lib.hpp"

#include <type_traits>
#include <utility>

#define CHECK(...) do { if (!(__VA_ARGS__)) return 1; } while (0)

using namespace downlink;

template <int> struct Tag;
using Odd = frame<const int, void, char (&)[2], int(long), Tag<0>>;

static_assert(std::is_same_v<channel_t<0, frame<>>, spare>);
static_assert(std::is_same_v<channel_t<0, Odd>, const int>);
static_assert(std::is_same_v<channel_t<1, Odd>, void>);
static_assert(std::is_same_v<channel_t<2, Odd>, char (&)[2]>);
static_assert(std::is_same_v<channel_t<3, Odd>, int(long)>);
static_assert(std::is_same_v<channel_t<5, Odd>, spare>);
static_assert(std::is_same_v<channel_t<static_cast<std::size_t>(-1), Odd>, spare>);

template <int... I>
frame<Tag<I>...> many(std::integer_sequence<int, I...>);
using Long = decltype(many(std::make_integer_sequence<int, 300>{}));

int main() {
    CHECK(std::is_same_v<channel_t<299, Long>, Tag<299>>);
    CHECK(std::is_same_v<channel_t<300, Long>, spare>);
    return 0;
}
