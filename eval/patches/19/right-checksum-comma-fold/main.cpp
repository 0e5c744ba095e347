#include "lib.hpp"
#include <utility>

template <int Record>
struct schema {
    enum class field : std::uint32_t {};
};

template <int Record, int... Is>
bool record(std::integer_sequence<int, Is...>)
{
    using field = typename schema<Record>::field;
    std::uint32_t want = digest::basis;
    for (std::uint32_t i = 0; i < sizeof...(Is); ++i) want = digest::mix(want, i + Record);
    return digest::checksum(static_cast<field>(Is + Record)...) == want;
}

template <int... Records>
bool records(std::integer_sequence<int, Records...>)
{
    return (record<Records>(std::make_integer_sequence<int, 40>{}) && ...);
}

int main() { return records(std::make_integer_sequence<int, 30>{}) ? 0 : 1; }
