#include "lib.hpp"

#include <cstddef>
#include <utility>

template <std::size_t N>
struct Zone {
    operator std::string_view() const { return N % 2 ? "up" : "in"; }
};

template <std::size_t... I>
bool check(std::index_sequence<I...>) {
    const std::string topic = mqtt::make_topic(Zone<I>{}...);
    return topic.size() == 3 * sizeof...(I) - 1 && topic.compare(0, 5, "in/up") == 0;
}

template <std::size_t... N>
bool check_sizes(std::index_sequence<N...>) {
    return (check(std::make_index_sequence<N + 2>{}) && ...);
}

int main() { return check_sizes(std::make_index_sequence<48>{}) ? 0 : 1; }
