#pragma once

namespace util {
namespace detail {

template <class A, class B>
constexpr bool equal(const A& a, const B& b) {
    return static_cast<bool>(a == b);
}

}  // namespace detail

// Compares from the left, and stops at the first match.
template <class T>
constexpr bool is_one_of(const T&) {
    return false;
}

template <class T, class First, class... Rest>
constexpr bool is_one_of(const T& value, const First& first, const Rest&... rest) {
    return detail::equal(value, first) || util::is_one_of(value, rest...);
}

}  // namespace util
