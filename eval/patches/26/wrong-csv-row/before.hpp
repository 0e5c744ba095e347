#pragma once
#include <cstddef>
#include <string>

namespace csv {

inline void append(std::string& out, long v) { out += std::to_string(v); }
inline void append(std::string& out, const std::string& v) { out += v; }

namespace detail {
inline void cells(std::string&) {}

template <class T, class... Rest>
void cells(std::string& out, const T& first, const Rest&... rest)
{
    csv::append(out, first);
    if (sizeof...(Rest) != 0)
        out += ',';
    detail::cells(out, rest...);
}
} // namespace detail

template <class... Ts>
std::string row(const Ts&... values)
{
    std::string out;
    detail::cells(out, values...);
    return out;
}

} // namespace csv
