#pragma once
#include <type_traits>
#include <utility>

namespace moonbind {

struct state {
    int top = 0;
    double slots[512] = {};
};

// Specialise to teach the binding a type. push() returns the slots it used.
template <class T, class = void>
struct pusher;

template <class T>
struct pusher<T, std::enable_if_t<std::is_arithmetic_v<T>>> {
    static int push(state& L, T v) {
        L.slots[L.top++] = static_cast<double>(v);
        return 1;
    }
};

namespace detail {
template <class T>
int push_one(state& L, T&& v) {
    return pusher<std::decay_t<T>>::push(L, std::forward<T>(v));
}
}  // namespace detail

// Pushes the arguments from left to right; returns the slots used.
template <class... Args>
int multi_push([[maybe_unused]] state& L, Args&&... args) {
    int pushed = 0;
    const int order[] = {0, (pushed += detail::push_one(L, std::forward<Args>(args)), 0)...};
    static_cast<void>(order);
    return pushed;
}

}  // namespace moonbind
