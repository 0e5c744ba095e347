#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t> struct handler;
template <std::size_t K, std::size_t... I>
constexpr unsigned route(std::index_sequence<I...>) { return web::join_t<web::chain<handler<I + K>>...>::length; }
template <std::size_t... K>
constexpr unsigned routes(std::index_sequence<K...>) { return (route<K>(std::make_index_sequence<78>{}) + ...); }
int main() { return routes(std::make_index_sequence<20>{}) == 1560 ? 0 : 1; }
