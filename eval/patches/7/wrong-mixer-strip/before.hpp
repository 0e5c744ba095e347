#pragma once

#include <cstddef>

namespace desk {

template <int Bus, int Input>
struct Fader {
    int level = Input;
    bool muted = false;

    int output() const { return muted ? 0 : level; }
};

// The strip at position I of a console.
template <std::size_t I, class Head, class... Tail>
auto& strip(Head& head, Tail&... tail) {
    static_assert(I <= sizeof...(Tail), "no such strip");
    if constexpr (I == 0) {
        return head;
    } else {
        return desk::strip<I - 1>(tail...);
    }
}

}  // namespace desk
