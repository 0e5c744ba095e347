#include "lib.hpp"
#include <limits>

static int comparisons = 0;

struct odd {
    int key;
    explicit odd(int k) : key(k) {}
    odd(const odd&) = delete;
    void operator&() const = delete;
    bool operator<(const odd& other) const
    {
        ++comparisons;
        return key < other.key;
    }
};

static_assert(podium::least(4) == 4);
static_assert(podium::least(4, -2) == -2);
static_assert(podium::least(4, 9, 1, 7) == 1);
static_assert(podium::least<long>(4, 2) == 2);
static_assert(std::same_as<decltype(podium::least('a', 'b', 'c')), const char&>);

int main()
{
    odd a(3), b(1), c(1), d(2);
    if (std::addressof(podium::least(a, b, c, d)) != std::addressof(b)) return 1;
    if (comparisons != 3) return 2;
    const double nan = std::numeric_limits<double>::quiet_NaN(), one = 1, two = 2;
    if (&podium::least(nan, one, two) != &nan) return 3;
    return &podium::least(two, nan, one) == &one ? 0 : 4;
}
