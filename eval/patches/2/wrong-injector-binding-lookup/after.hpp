#pragma once
#include <cstddef>
#include <utility>

namespace graft {

template <class Interface, class Impl>
struct bind {};

template <class... Bindings>
struct config {};

namespace detail {

template <class T>
struct found {
    using type = T;
};

template <std::size_t I, class Binding>
struct entry {};

template <class Indices, class... Bindings>
struct table;

template <std::size_t... I, class... Bindings>
struct table<std::index_sequence<I...>, Bindings...> : entry<I, Bindings>... {};

template <class Key, std::size_t I, class Impl>
found<Impl> search(const entry<I, bind<Key, Impl>>*);

template <class Key>
found<Key> search(const void*);

template <class Key, class Config>
struct lookup;

template <class Key, class... Bindings>
struct lookup<Key, config<Bindings...>> {
    using all = table<std::make_index_sequence<sizeof...(Bindings)>, Bindings...>;
    using type = typename decltype(detail::search<Key>(static_cast<all*>(nullptr)))::type;
};

}  // namespace detail

// The type that the injector builds when it is asked for Key. A type with no binding stands for itself.
template <class Key, class Config>
using resolve_t = typename detail::lookup<Key, Config>::type;

}  // namespace graft
