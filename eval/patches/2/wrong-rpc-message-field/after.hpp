#pragma once
#include <cstddef>
#include <utility>

namespace stubgen {

template <class... Fields>
struct message {
    static constexpr std::size_t field_count = sizeof...(Fields);
};

namespace detail {

template <std::size_t I, class Field>
struct slot {};

template <class Indices, class... Fields>
struct slots;

template <std::size_t... I, class... Fields>
struct slots<std::index_sequence<I...>, Fields...> : slot<I, Fields>... {};

template <class... Fields>
slots<std::make_index_sequence<sizeof...(Fields)>, Fields...>* numbered(message<Fields...>*);

template <std::size_t N, class Field>
Field pick(slot<N, Field>*);

}  // namespace detail

// The declared type of a message's field number N.
template <std::size_t N, class Message>
using field_t = decltype(detail::pick<N>(detail::numbered(static_cast<Message*>(nullptr))));

}  // namespace stubgen
