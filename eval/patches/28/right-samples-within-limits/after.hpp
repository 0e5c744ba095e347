#pragma once

namespace telemetry {

struct limits {
    double low;
    double high;
};

template <class Sample>
constexpr bool within(const limits& l, const Sample& s) {
    const double v = static_cast<double>(s);
    return l.low <= v && v <= l.high;
}

constexpr bool all_within(const limits&) { return true; }

// Stops reading at the first sample that is out of range.
template <class Sample, class... More>
constexpr bool all_within(const limits& l, const Sample& s, const More&... more) {
    bool ok = telemetry::within(l, s);
    const bool steps[] = {true, (ok = ok && telemetry::within(l, more))...};
    static_cast<void>(steps);
    return ok;
}

} // namespace telemetry
