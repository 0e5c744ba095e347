#pragma once

#include <cstddef>
#include <utility>

namespace di {
namespace detail {

template <std::size_t I, class... Ts>
struct slots {};

template <std::size_t I, class Head, class... Tail>
struct slots<I, Head, Tail...> : slots<I + 1, Tail...> {
    Head value{};
};

template <std::size_t I, class Head, class... Tail>
Head& pick(slots<I, Head, Tail...>& s) noexcept { return s.value; }

}  // namespace detail

// Owns one instance of each service.
template <class... Services>
class container {
public:
    template <std::size_t I>
    auto& get() noexcept { return detail::pick<I>(slots_); }

private:
    detail::slots<0, Services...> slots_;
};

}  // namespace di
