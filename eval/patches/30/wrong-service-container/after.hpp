#pragma once

#include <cstddef>
#include <utility>

namespace di {
namespace detail {

template <std::size_t I, class T>
struct slot {
    T value{};
};

template <class Indices, class... Ts>
struct slots;

template <std::size_t... Is, class... Ts>
struct slots<std::index_sequence<Is...>, Ts...> : slot<Is, Ts>... {};

template <std::size_t I, class T>
T& pick(slot<I, T>& s) noexcept { return s.value; }

}  // namespace detail

// Owns one instance of each service.
template <class... Services>
class container {
public:
    template <std::size_t I>
    auto& get() noexcept { return detail::pick<I>(slots_); }

private:
    detail::slots<std::index_sequence_for<Services...>, Services...> slots_;
};

}  // namespace di
