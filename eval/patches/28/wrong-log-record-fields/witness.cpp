#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

int main() {
    binlog::record r;
    const unsigned char mac[6] = {1, 2, 3, 4, 5, 6};
    binlog::write(r, 'm', mac);
    return r.size != 7;
}
