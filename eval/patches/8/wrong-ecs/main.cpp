#include "lib.hpp"
#include <utility>

template <int I> struct Component { static constexpr int id = I; };

// All systems query the same archetype of 40 components.
template <std::size_t At, int... I>
constexpr int id_at(std::integer_sequence<int, I...>) {
    return ecs::component_at<At, Component<I>...>::type::id;
}

template <int K, int... I>
bool check(std::integer_sequence<int, I...>) {
    constexpr int last = sizeof...(I) - 1;
    return id_at<last>(std::make_integer_sequence<int, 40>{}) == last &&
           id_at<last - 1>(std::make_integer_sequence<int, 40>{}) == last - 1;
}

int main() {
    int failed = 0;
    failed += !check<1>(std::make_integer_sequence<int, 22>{});
    failed += !check<2>(std::make_integer_sequence<int, 24>{});
    failed += !check<3>(std::make_integer_sequence<int, 26>{});
    failed += !check<4>(std::make_integer_sequence<int, 28>{});
    failed += !check<5>(std::make_integer_sequence<int, 30>{});
    failed += !check<6>(std::make_integer_sequence<int, 32>{});
    failed += !check<7>(std::make_integer_sequence<int, 34>{});
    failed += !check<8>(std::make_integer_sequence<int, 36>{});
    failed += !check<9>(std::make_integer_sequence<int, 38>{});
    failed += !check<10>(std::make_integer_sequence<int, 40>{});
    return failed;
}
