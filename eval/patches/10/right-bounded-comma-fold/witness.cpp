#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

using canbus::encode;
enum class gear { park = 3 };
static_assert(encode().size == 0);
static_assert(encode(5).size == 1 && encode(5).data[0] == 5);
static_assert(encode(1, -1, gear::park).data[1] == 255);
static_assert(encode(1, -1, gear::park).data[2] == 3);

template <std::size_t... I>
constexpr canbus::frame full(std::index_sequence<I...>) { return encode(I...); }
static_assert(full(std::make_index_sequence<64>{}).data[63] == 63);

struct ticket {
    int* next;
    explicit ticket(int* p) : next(p) {}
    ticket(const ticket&) = delete;
    explicit operator std::uint8_t() const { return static_cast<std::uint8_t>((*next)++); }
};

int main() {
    int n = 0;
    ticket t(&n);
    const canbus::frame f = encode(t, t, t);
    return n == 3 && f.data[0] == 0 && f.data[1] == 1 && f.data[2] == 2 ? 0 : 1;
}
