#include "lib.hpp"
#include <utility>

struct photo { static constexpr int format_id = 58; };
struct mesh { static constexpr int format_id = 900; };

template <class T, int... I>
constexpr bool known(std::integer_sequence<int, I...>) {
    return codec::writable<T, codec::format<I>...>::value;
}

int main() {
    constexpr auto all = std::make_integer_sequence<int, 60>{};
    return known<photo>(all) && !known<mesh>(all) ? 0 : 1;
}
