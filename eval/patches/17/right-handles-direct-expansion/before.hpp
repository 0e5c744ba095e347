#pragma once

namespace assets {

template <typename... Ts> struct List {};

template <typename T> struct Handle { unsigned slot; };

// List<A, B> becomes List<Handle<A>, Handle<B>>.
template <typename L> struct HandlesOf;

namespace detail {
template <typename T, typename L> struct Prepend;
template <typename T, typename... Ts>
struct Prepend<T, List<Ts...>> { using Type = List<T, Ts...>; };
}  // namespace detail

template <>
struct HandlesOf<List<>> { using Type = List<>; };

template <typename T, typename... Ts>
struct HandlesOf<List<T, Ts...>> {
    using Type = typename detail::Prepend<Handle<T>, typename HandlesOf<List<Ts...>>::Type>::Type;
};

}  // namespace assets
