#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

template <class T, std::size_t... I>
bool message(std::index_sequence<I...>) {
    wire::Digest whole, single;
    whole.add(static_cast<T>(I)...);
    for (std::size_t i = 0; i != sizeof...(I); ++i) single.add(static_cast<T>(i));
    return whole.value() == single.value();
}

int main() {
    const std::make_index_sequence<90> fields{};
    const bool ok = message<unsigned char>(fields) && message<unsigned short>(fields) &&
                    message<unsigned>(fields) && message<int>(fields) && message<short>(fields) &&
                    message<char>(fields);
    return ok ? 0 : 1;
}
