#pragma once
#include <cstddef>
#include <initializer_list>
#include <type_traits>

namespace codec {

struct no_codec {};

namespace detail {
constexpr std::size_t first_true(std::initializer_list<bool> flags)
{
    std::size_t i = 0;
    while (i != flags.size() && !flags.begin()[i])
        ++i;
    return i;
}
} // namespace detail

// The first of the codecs that accepts T.
template <class T, class... Codecs>
struct select
{
    using type = __type_pack_element<detail::first_true({Codecs::template accepts<T>::value...}), Codecs..., no_codec>;
};

template <class T, class... Codecs>
using select_t = typename select<T, Codecs...>::type;

} // namespace codec
