#pragma once
#include <cstddef>
#include <type_traits>

namespace codec {

struct no_codec {};

// The first of the codecs that accepts T.
template <class T, class... Codecs>
struct select
{
    using type = no_codec;
};

namespace detail {
template <class C>
struct found { using type = C; };
} // namespace detail

template <class T, class C, class... Codecs>
struct select<T, C, Codecs...>
{
    using type = typename std::conditional_t<C::template accepts<T>::value, detail::found<C>, select<T, Codecs...>>::type;
};

template <class T, class... Codecs>
using select_t = typename select<T, Codecs...>::type;

} // namespace codec
