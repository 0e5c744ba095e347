#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

struct page { int id; };
template <std::size_t... I> int run(std::index_sequence<I...>) {
    web::router r;
    web::mount_all(r, page{int(I)}...);
    return r.routes;
}
int main() { return run(std::make_index_sequence<170>{}) == 170 ? 0 : 1; }
