#include "lib.hpp"
#include <utility>

template <int Message, std::size_t I> struct Field { enum class type : std::uint8_t {}; };

template <int Message, std::size_t... I>
constexpr bool send(std::index_sequence<I...>) {
    unsigned char buffer[64] = {};
    const std::size_t n = wire::encode(buffer, static_cast<typename Field<Message, I>::type>(I + Message)...);
    return n == sizeof...(I) && buffer[0] == Message && buffer[n - 1] == n - 1 + Message;
}
template <int... M>
constexpr bool send_all() { return (send<M>(std::make_index_sequence<24 + M>{}) && ...); }

int main() {
    constexpr bool ok = send_all<0, 1, 2, 3, 4, 5, 6, 7, 8, 9>();
    return ok ? 0 : 1;
}
