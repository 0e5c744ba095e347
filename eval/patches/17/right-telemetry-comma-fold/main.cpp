#include "lib.hpp"
#include <utility>

template <int Channel>
struct totals {
    long sum = 0;
    void put(long v) { sum += v; }
    void end_record() { ++sum; }
};

template <int Channel, int... Is>
long send(std::integer_sequence<int, Is...>) {
    totals<Channel> sink;
    telemetry::emit(sink, Is...);
    return sink.sum;
}

int main() {
    using S = std::make_integer_sequence<int, 60>;
    return send<0>(S{}) + send<1>(S{}) + send<2>(S{}) + send<3>(S{}) == 4 * 1771 ? 0 : 1;
}
