#pragma once
#include <cstddef>
#include <type_traits>
#include <utility>

namespace vm {

namespace detail {
template <std::size_t I, std::size_t N, class Handler>
bool dispatch_from([[maybe_unused]] std::size_t code, [[maybe_unused]] Handler& handler) {
    if constexpr (I == N) {
        return false;
    } else {
        if (code == I) {
            static_cast<void>(handler(std::integral_constant<std::size_t, I>{}));
            return true;
        }
        return detail::dispatch_from<I + 1, N, Handler>(code, handler);
    }
}
template <std::size_t N, class Handler>
bool run(std::size_t code, Handler& handler) {
    return detail::dispatch_from<0, N, Handler>(code, handler);
}
}  // namespace detail

// Calls handler with the opcode as a constant. False if code is N or more.
template <std::size_t N, class Handler>
bool dispatch(std::size_t code, Handler&& handler) {
    return detail::run<N>(code, handler);
}

}  // namespace vm
