#pragma once

#include <cstddef>

namespace tbl {

// Open addressing, with room for Capacity entries at a load of at most three quarters.
template <class Key, class Value, std::size_t Capacity>
class fixed_map
{
    template <std::size_t N, std::size_t Divisor = 2, bool Done = (Divisor * Divisor > N)>
    struct is_prime
    {
        static constexpr bool value = N % Divisor != 0 && is_prime<N, Divisor + 1>::value;
    };
    template <std::size_t N, std::size_t Divisor>
    struct is_prime<N, Divisor, true>
    {
        static constexpr bool value = N >= 2;
    };

    template <std::size_t N, bool Found = is_prime<N>::value>
    struct next_prime : next_prime<N + 1> {};
    template <std::size_t N>
    struct next_prime<N, true>
    {
        static constexpr std::size_t value = N;
    };

  public:
    static_assert(Capacity <= 4096, "a table of this size belongs on the heap");
    static constexpr std::size_t buckets = next_prime<Capacity + (Capacity + 2) / 3>::value;

    constexpr Value& operator[](Key key)
    {
        std::size_t at = static_cast<std::size_t>(key) % buckets;
        while(slots[at].used && slots[at].key != key)
            at = (at + 1) % buckets;
        slots[at].used = true;
        slots[at].key = key;
        return slots[at].value;
    }

  private:
    struct slot
    {
        Key key;
        Value value;
        bool used;
    };
    slot slots[buckets] = {};
};

} // namespace tbl
