#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <class T, std::size_t... I>
void fill(wire::writer& w, std::index_sequence<I...>) { wire::write_fields(w, static_cast<T>(I)...); }

int main() {
    wire::writer w;
    fill<short>(w, std::make_index_sequence<70>{});
    fill<int>(w, std::make_index_sequence<70>{});
    return w.size() == 420 ? 0 : 1;
}
