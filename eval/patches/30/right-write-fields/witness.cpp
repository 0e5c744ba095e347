#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t... I>
void fill(wire::writer& w, std::index_sequence<I...>) { wire::write_fields(w, static_cast<unsigned char>(I)...); }

int main() {
    wire::writer w;
    wire::write_fields(w);
    wire::write_fields(w, 'a', short{0x0102});
    if (w.size() != 3 || w.at(0) != 'a' || w.at(1) != 2 || w.at(2) != 1) return 1;
    fill(w, std::make_index_sequence<300>{});
    return w.size() == 303 && w.at(13) == 10 ? 0 : 2;
}
