#pragma once

#include <cstddef>
#include <type_traits>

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
    using Strip = std::remove_cv_t<__type_pack_element<I, Head, Tail...>>;
    const volatile void* const slots[] = {__builtin_addressof(head), __builtin_addressof(tail)...};
    return *static_cast<Strip*>(const_cast<void*>(slots[I]));
}

}  // namespace desk
