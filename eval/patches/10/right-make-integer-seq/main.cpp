#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t... Ids>
std::size_t id_total(audio::channels<Ids...>) {
    const std::size_t ids[] = {Ids...};
    std::size_t total = 0;
    for (std::size_t id : ids) total += id;
    return total;
}

int main() {
    return id_total(audio::layout<128>{}) == 8128 && id_total(audio::layout<256>{}) == 32640 &&
                   audio::layout<480>::count == 480
               ? 0
               : 1;
}
