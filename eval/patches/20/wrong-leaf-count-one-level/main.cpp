#include "lib.hpp"
#include <utility>
template <std::size_t>
struct field {};
template <std::size_t... I>
constexpr bool check(std::index_sequence<I...>) {
    using row = schema::group<int, field<I>..., schema::group<float, float>>;
    return schema::columns<row>::value == sizeof...(I) + 3;
}
int main() {
    constexpr bool ok = check(std::make_index_sequence<48>{}) && check(std::make_index_sequence<64>{}) &&
                        check(std::make_index_sequence<80>{});
    return ok ? 0 : 1;
}
