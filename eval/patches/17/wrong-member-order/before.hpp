#pragma once
#include <cstddef>
#include <utility>

namespace app {

// Owns one of each service; the types are distinct.
template <class... Services>
struct registry {};

template <class S, class... Rest>
struct registry<S, Rest...> : private registry<Rest...> {
    template <class Wanted>
    Wanted& get() {
        if constexpr (__is_same(Wanted, S)) return service;
        else return registry<Rest...>::template get<Wanted>();
    }
private:
    S service{};
};

} // namespace app
