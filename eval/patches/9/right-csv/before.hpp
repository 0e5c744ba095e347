#pragma once
namespace csv {

// A Sink has field(value) and end_row(). Their results are ignored.

namespace detail {
template <class Sink>
constexpr void put(Sink&) {}

template <class Sink, class Field, class... Rest>
constexpr void put(Sink& sink, const Field& field, const Rest&... rest) {
    static_cast<void>(sink.field(field));
    detail::put(sink, rest...);
}

} // namespace detail

template <class Sink, class... Fields>
constexpr void write_row(Sink& sink, const Fields&... fields) {
    detail::put(sink, fields...);
    static_cast<void>(sink.end_row());
}

} // namespace csv
