#include "lib.hpp"
#include <utility>

template <int... I>
constexpr dispatchq::job pick(std::integer_sequence<int, I...>) {
    return dispatchq::most_urgent(dispatchq::job{(I * 7 + 31) % 101, I}...);
}

int main() {
    constexpr auto j = pick(std::make_integer_sequence<int, 90>{});
    return j.id == 10 && j.deadline == 0 ? 0 : 1;
}
