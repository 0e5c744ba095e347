#pragma once
namespace csv {

// A Sink has field(value) and end_row(). Their results are ignored.

namespace detail {
// A call of its own, so that a field's temporaries die before the next field.
template <class Sink, class Field>
constexpr void put(Sink& sink, const Field& field) {
    static_cast<void>(sink.field(field));
}

} // namespace detail

template <class Sink, class... Fields>
constexpr void write_row(Sink& sink, const Fields&... fields) {
    const int in_order[] = {0, (detail::put(sink, fields), 0)...};
    static_cast<void>(in_order);
    static_cast<void>(sink.end_row());
}

} // namespace csv
