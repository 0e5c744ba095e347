#pragma once
#include <cstddef>
#include <cstdint>

namespace wire {

struct writer
{
    unsigned char bytes[2048] = {};
    std::size_t size = 0;

    void put(unsigned char b)
    {
        if (size < sizeof bytes)
            bytes[size++] = b;
    }
};

// Specialise this for your own types. The default is a little-endian integer.
template <class T>
struct codec
{
    static void write(writer& w, const T& v)
    {
        for (std::size_t i = 0; i != sizeof(T); ++i)
            w.put(static_cast<unsigned char>(static_cast<std::uint64_t>(v) >> (8 * i)));
    }
};

namespace detail {

template <class T>
void write_one(writer& w, const T& v)
{
    codec<T>::write(w, v);
}

template <class... Ts>
void write_each([[maybe_unused]] writer& w, const Ts&... vs)
{
    const int in_order[] = {0, (detail::write_one<Ts>(w, vs), 0)...};
    static_cast<void>(in_order);
}

} // namespace detail

// Writes the fields in order, and returns the number of bytes written.
template <class... Ts>
std::size_t write(writer& w, const Ts&... fields)
{
    const std::size_t start = w.size;
    detail::write_each(w, fields...);
    return w.size - start;
}

} // namespace wire
