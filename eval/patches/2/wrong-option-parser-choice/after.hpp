#pragma once
#include <cstddef>
#include <initializer_list>
#include <type_traits>

namespace flagship {

// A parser has a member template accepts<T> with a bool value, and a static parse(const char*).
struct no_parser {};

namespace detail {
constexpr std::size_t first_true(std::initializer_list<bool> answers) {
    std::size_t i = 0;
    for (bool yes : answers) {
        if (yes) break;
        ++i;
    }
    return i;
}
}  // namespace detail

// The first of the parsers that accepts T, or no_parser.
template <class T, class... Parsers>
struct select_parser {
    static constexpr std::size_t index = detail::first_true({Parsers::template accepts<T>::value...});
    using type = __type_pack_element<index, Parsers..., no_parser>;
};

template <class... Parsers>
struct registry {
    template <class T>
    static T parse(const char* text) { return select_parser<T, Parsers...>::type::parse(text); }
};

}  // namespace flagship
