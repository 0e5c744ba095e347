#include "fixed_map.hpp"

enum class port : unsigned short {};

struct router
{
    tbl::fixed_map<unsigned, port, 64> next_hop;
    tbl::fixed_map<unsigned, long, 64> last_seen;
    tbl::fixed_map<port, unsigned, 64> peer;
    tbl::fixed_map<port, long, 240> bytes_in;
    tbl::fixed_map<port, double, 240> rate;
    tbl::fixed_map<int, int, 240> drops;
};

void account(router& r, unsigned address, long bytes, long now)
{
    const port out = r.next_hop[address];
    r.last_seen[address] = now;
    r.peer[out] = address;
    r.rate[out] = static_cast<double>(r.bytes_in[out] += bytes) / static_cast<double>(now);
    r.drops[static_cast<int>(out)] += bytes == 0;
}
