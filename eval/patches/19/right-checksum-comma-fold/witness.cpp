#include "lib.hpp"

enum class colour : unsigned char { red = 3 };

struct logged {
    int id;
    int* log;
    explicit operator std::uint32_t() const
    {
        *log = *log * 10 + id;
        return static_cast<std::uint32_t>(id);
    }
};

static_assert(digest::checksum() == digest::basis);
static_assert(digest::checksum(7) == digest::mix(digest::basis, 7));
static_assert(digest::checksum(1, 2) != digest::checksum(2, 1));
static_assert(digest::checksum(-1, colour::red, true) == digest::checksum(0xffffffffu, 3, 1));
static_assert(digest::checksum(0, 0x100000005ull) == digest::checksum(0, 5));

int main()
{
    int log = 0;
    const auto sum = digest::checksum(logged{1, &log}, logged{2, &log}, logged{3, &log});
    return log == 123 && sum == digest::checksum(1, 2, 3) ? 0 : 1;
}
