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

template <class... Fields> struct transposed<record<Fields...>>
{
    using type = record<strip<Fields>...>;
};

template <class Record> using transposed_t = typename transposed<Record>::type;
}
