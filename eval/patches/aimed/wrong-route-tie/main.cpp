#include "lib.hpp"
#include <cstddef>
#include <utility>

using webmux::route;
template <std::size_t... I>
constexpr int serve(std::index_sequence<I...>) {
    return webmux::pick("/api/users/7", route{"", -1}, route{"/api", 1}, route{"/static", int(I) + 10}...,
                        route{"/api/users", 2}).handler;
}
constexpr int handler = serve(std::make_index_sequence<48>{});
int main() { return handler == 2 ? 0 : 1; }
