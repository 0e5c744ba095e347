#pragma once

namespace csv {
namespace detail {

// Braces evaluate their elements from left to right.
struct in_order
{
    template <class... Ts>
    constexpr in_order(const Ts&...) {}
};

} // namespace detail

// What the sink returns for a field is ignored: it keeps its own state of error.
template <class Sink, class... Fields>
constexpr void write_row(Sink& sink, const Fields&... fields)
{
    sink.open(sizeof...(Fields));
    detail::in_order{(static_cast<void>(sink.field(fields)), 0)...};
    sink.close();
}

} // namespace csv
