#include "lib.hpp"
#include <utility>

template <std::size_t I> struct arg { static constexpr std::size_t id = I; };

template <std::size_t... I>
constexpr std::size_t ids(std::index_sequence<I...>) {
    using list = rpcsig::params<arg<I>...>;
    return (rpcsig::param_t<I, list>::id + ...);
}

int main() {
    constexpr auto sum = ids(std::make_index_sequence<40>{});
    return sum == 780 ? 0 : 1;
}
