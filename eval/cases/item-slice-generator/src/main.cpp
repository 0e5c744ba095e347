#include "take.hpp"

namespace {
struct ticket {
    int id;
};

using tray = pool::batch<ticket, 128>;

template <std::size_t Lane, std::size_t Lanes>
int last_of_lane(tray& all) {
    return pool::take<Lane, 128 / Lanes, Lanes>(std::move(all)).item[128 / Lanes - 1].id;
}
}  // namespace

int last_of_quarters(void* storage) {
    tray& all = *static_cast<tray*>(storage);
    return last_of_lane<0, 4>(all) ^ last_of_lane<1, 4>(all) ^ last_of_lane<2, 4>(all) ^ last_of_lane<3, 4>(all);
}

int last_of_halves(void* storage) {
    tray& all = *static_cast<tray*>(storage);
    return last_of_lane<0, 2>(all) - last_of_lane<1, 2>(all);
}
