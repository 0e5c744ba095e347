#include "lib.hpp"
#include <type_traits>

template <std::size_t> struct field {};

template <std::size_t K, std::size_t... I>
constexpr bool method(std::index_sequence<I...>) {
    return std::is_same_v<rpc::parameter_t<31, field<I>..., field<100 + K>>, field<31>> &&
           std::is_same_v<rpc::parameter_t<24, field<I>..., field<100 + K>>, field<24>>;
}
template <std::size_t... K>
constexpr bool all(std::index_sequence<K...>) { return (method<K>(std::make_index_sequence<32>{}) && ...); }
int main() { return all(std::make_index_sequence<40>{}) ? 0 : 1; }
