#pragma once
#include <cstddef>

namespace wharf {

// A fixed output buffer; bytes past its end are counted and dropped.
struct head_buffer {
    char bytes[1024] = {};
    std::size_t length = 0;
    constexpr void put(char c) {
        if (length < sizeof bytes) bytes[length] = c;
        ++length;
    }
};

namespace detail {
template <class Header>
constexpr void write_line(head_buffer& out, const Header& header) {
    header.write_to(out);
    out.put('\r');
    out.put('\n');
}
}  // namespace detail

// Writes each header and the closing blank line. Returns the bytes produced.
template <class... Headers>
constexpr std::size_t write_head(head_buffer& out, const Headers&... headers) {
    const std::size_t start = out.length;
    const int in_order[] = {0, (detail::write_line(out, headers), 0)...};
    (void)in_order;
    out.put('\r');
    out.put('\n');
    return out.length - start;
}

}  // namespace wharf
