#include "lib.hpp"

#include <type_traits>
#include <utility>

#define CHECK(...) do { if (!(__VA_ARGS__)) return 1; } while (0)

using pagestore::record_layout;

struct alignas(8) Key { char bytes[8]; };
struct alignas(64) Line { char byte; };

static_assert(record_layout<>::used == 0 && record_layout<>::alignment == 1 && record_layout<>::stride == 0);
static_assert(record_layout<char, Key, char>::used == 17 && record_layout<char, Key, char>::stride == 24);
static_assert(record_layout<Key, char, char>::used == 10);
static_assert(record_layout<char, Line>::stride == 128 && record_layout<char, Line>::alignment == 64);
static_assert(record_layout<const char[3], Key&>::used == 16);

template <int... I>
constexpr std::size_t many(std::integer_sequence<int, I...>) {
    return record_layout<std::conditional_t<I % 2 == 0, char, Key>...>::stride;
}
static_assert(many(std::make_integer_sequence<int, 300>{}) == 2400);

int main() {
    CHECK(record_layout<>::per_page(4096) == 0 && record_layout<Key>::per_page(4096) == 512);
    return 0;
}
