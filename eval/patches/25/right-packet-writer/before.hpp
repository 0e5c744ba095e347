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

inline void write_each(writer&) {}

template <class T, class... Ts>
void write_each(writer& w, const T& v, const Ts&... vs)
{
    detail::write_one<T>(w, v);
    detail::write_each(w, vs...);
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
