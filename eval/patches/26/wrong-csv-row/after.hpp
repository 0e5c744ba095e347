#pragma once
#include <cstddef>
#include <string>

namespace csv {

inline void append(std::string& out, long v) { out += std::to_string(v); }
inline void append(std::string& out, const std::string& v) { out += v; }

namespace detail {
template <class T>
int cell(std::string& out, const T& value)
{
    if (!out.empty())
        out += ',';
    csv::append(out, value);
    return 0;
}
} // namespace detail

template <class... Ts>
std::string row(const Ts&... values)
{
    std::string out;
    const int in_order[] = {0, detail::cell(out, values)...};
    static_cast<void>(in_order);
    return out;
}

} // namespace csv
