#pragma once

namespace assets {

template <typename... Ts> struct List {};

template <typename T> struct Handle { unsigned slot; };

// List<A, B> becomes List<Handle<A>, Handle<B>>.
template <typename L> struct HandlesOf;

template <typename... Ts>
struct HandlesOf<List<Ts...>> {
    using Type = List<Handle<Ts>...>;
};

}  // namespace assets
