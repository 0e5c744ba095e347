#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <int> struct widget {
    int code;
    void operator()(ui::event& e) const { if (e.code == code) e.handled = true; }
};
template <int K, std::size_t... I>
bool check(std::index_sequence<I...>) {
    widget<K> w[] = {widget<K>{int(I)}...};
    ui::event e{K, 0, 0};
    return ui::notify(e, w[I]...) == K + 1 && e.handled;
}
int main() {
    std::make_index_sequence<120> s;
    return !(check<0>(s) && check<17>(s) && check<60>(s) && check<119>(s));
}
