#include "lib.hpp"
#include <utility>

template <std::size_t N> struct field { char bytes[N + 1]; };

template <std::size_t... I>
constexpr std::size_t frame(std::index_sequence<I...>) {
    using call = rpc::signature<field<I>...>;
    return (sizeof(rpc::argument_t<I, call>) + ...);
}

static_assert(frame(std::make_index_sequence<40>{}) == 820);
int main() { return 0; }
