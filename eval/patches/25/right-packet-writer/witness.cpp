// Arrays reach their codec undecayed, order is kept, and 0 or 300 fields work.
#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

namespace wire {
template <std::size_t N>
struct codec<char[N]>
{
    static void write(writer& w, const char (&s)[N])
    {
        for (std::size_t i = 0; i + 1 < N; ++i)
            w.put(static_cast<unsigned char>(s[i]));
    }
};
} // namespace wire

template <std::size_t... I>
std::size_t many(wire::writer& w, std::index_sequence<I...>)
{
    return wire::write(w, static_cast<unsigned char>(I)...);
}

int main()
{
    wire::writer w;
    if (wire::write(w) != 0) return 1;
    if (wire::write(w, 'a', "bc", std::uint16_t{0x0102}) != 5) return 2;
    if (w.bytes[0] != 'a' || w.bytes[2] != 'c' || w.bytes[3] != 2 || w.bytes[4] != 1) return 3;
    return many(w, std::make_index_sequence<300>{}) == 300 && w.bytes[304] == 43 ? 0 : 4;
}
