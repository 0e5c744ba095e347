#include "screen.hpp"

struct packet { int port, length; };

template <int Port> struct not_port { constexpr bool operator()(const packet& p) const { return p.port != Port; } };
template <int Bytes> struct at_most { constexpr bool operator()(const packet& p) const { return p.length <= Bytes; } };

template <int Mtu>
constexpr auto probe = gate::screen(packet{443, 1400}, not_port<7>{}, not_port<9>{}, not_port<13>{}, not_port<19>{},
                                    not_port<21>{}, not_port<23>{}, not_port<25>{}, not_port<69>{}, not_port<79>{},
                                    not_port<111>{}, not_port<135>{}, not_port<137>{}, not_port<139>{}, not_port<161>{},
                                    not_port<445>{}, not_port<512>{}, not_port<513>{}, at_most<Mtu>{});

template <int... Mtus>
constexpr bool carries[] = {probe<Mtus>.admitted...};

bool link_carries_probe(unsigned link)
{
    return carries<296, 508, 576, 1006, 1280, 1380, 1420, 1450, 1480, 1492, 1500, 2304, 4352, 4464, 8166, 9000>[link % 16];
}

unsigned rules_passed_on_dialup() { return probe<576>.passed; }
