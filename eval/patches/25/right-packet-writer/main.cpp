#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t K>
struct message
{
    enum class word : std::uint16_t {};
};

template <std::size_t K, std::size_t... I>
bool check(std::index_sequence<I...>)
{
    wire::writer w;
    const std::size_t n = wire::write(w, static_cast<typename message<K>::word>(I)...);
    return n == 2 * sizeof...(I) && ((w.bytes[2 * I] == I && w.bytes[2 * I + 1] == 0) && ...);
}

template <std::size_t... K>
bool check_all(std::index_sequence<K...>)
{
    return (check<K>(std::make_index_sequence<24 + K>{}) && ...);
}

int main()
{
    return check_all(std::make_index_sequence<16>{}) ? 0 : 1;
}
