#pragma once
#include <initializer_list>
#include <type_traits>

namespace rpc {

template <class T>
struct fits_register : std::bool_constant<(sizeof(T) <= 8)> {};

template <class... Args>
struct passed_inline : std::true_type {};

template <class First, class... Rest>
struct passed_inline<First, Rest...>
    : std::conditional_t<fits_register<First>::value, passed_inline<Rest...>, std::false_type> {};

} // namespace rpc
