#pragma once
#include <cstddef>

namespace telemetry {

inline constexpr std::size_t max_fields = 100;

namespace detail {
template <class Sink, class T>
void put_one(Sink& sink, const T& field) {
    static_cast<void>(sink.put(field));
}

template <class Sink, class... Ts>
void put_all([[maybe_unused]] Sink& sink, const Ts&... fields) {
    (detail::put_one(sink, fields), ...);
}
}  // namespace detail

// Hands the fields to the sink from left to right, then closes the record.
template <class Sink, class... Fields>
void emit(Sink& sink, const Fields&... fields) {
    static_assert(sizeof...(Fields) <= max_fields, "too many fields in a record");
    detail::put_all(sink, fields...);
    sink.end_record();
}

}  // namespace telemetry
