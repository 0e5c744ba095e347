#include "lib.hpp"
#include <utility>

template <int Job, int Step> struct stage;

template <int Job, int... Is>
constexpr int depth(std::integer_sequence<int, Is...>) {
    return flow::chain<flow::pipeline<stage<Job, Is>>...>::depth;
}

int main() {
    using S = std::make_integer_sequence<int, 150>;
    constexpr int n = depth<0>(S{}) + depth<1>(S{}) + depth<2>(S{}) + depth<3>(S{}) + depth<4>(S{});
    return n == 750 ? 0 : 1;
}
