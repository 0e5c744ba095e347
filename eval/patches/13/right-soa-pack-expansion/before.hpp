#pragma once
#include <cstddef>

namespace soa
{
template <class... Fields> struct record {};

template <class T> struct strip
{
    T* data;
    std::size_t size;
};

// record<A, B> becomes record<strip<A>, strip<B>>.
template <class Record> struct transposed;

namespace detail
{
template <class T, class Record> struct push_front;
template <class T, class... Fields> struct push_front<T, record<Fields...>>
{
    using type = record<T, Fields...>;
};
}

template <> struct transposed<record<>>
{
    using type = record<>;
};

template <class Head, class... Tail> struct transposed<record<Head, Tail...>>
{
    using type = typename detail::push_front<strip<Head>, typename transposed<record<Tail...>>::type>::type;
};

template <class Record> using transposed_t = typename transposed<Record>::type;
}
