#include "lib.hpp"
using wire::record_end;
struct Empty {};
struct alignas(32) Line { char c; };
struct Abstract { virtual void f() = 0; };
static_assert(record_end<>(3) == 3);
static_assert(record_end<char, int>(0) == 8);
static_assert(record_end<int, char>(0) == 5);
static_assert(record_end<Empty, Empty>(0) == 2);
static_assert(record_end<Line>(1) == 64);
static_assert(record_end<char[3], const short&>(0) == 6);
static_assert(record_end<Abstract>(0) == sizeof(Abstract));
static_assert(noexcept(record_end<int>(0)));
int main() {
    volatile std::size_t start = 5;
    return record_end<short, int, char>(start) == 13 ? 0 : 1;
}
