#pragma once
#include <cstddef>
#include <type_traits>
#include <utility>

namespace vm {

namespace detail {
template <class Handler, std::size_t... I>
bool dispatch_over(std::size_t code, [[maybe_unused]] Handler& handler, std::index_sequence<I...>) {
    // At most one element calls the handler.
    const bool tried[] = {
        false, (code == I && (static_cast<void>(handler(std::integral_constant<std::size_t, I>{})), true))...};
    (void)tried;
    return code < sizeof...(I);
}
template <std::size_t N, class Handler>
bool run(std::size_t code, Handler& handler) {
    return detail::dispatch_over<Handler>(code, handler, std::make_index_sequence<N>{});
}
}  // namespace detail

// Calls handler with the opcode as a constant. False if code is N or more.
template <std::size_t N, class Handler>
bool dispatch(std::size_t code, Handler&& handler) {
    return detail::run<N>(code, handler);
}

}  // namespace vm
