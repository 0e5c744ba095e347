#pragma once

namespace csv {

// What the sink returns for a field is ignored: it keeps its own state of error.
template <class Sink, class... Fields>
constexpr void write_row(Sink& sink, const Fields&... fields)
{
    sink.open(sizeof...(Fields));
    (static_cast<void>(sink.field(fields)), ...);
    sink.close();
}

} // namespace csv
