#include "matrix.hpp"

template <std::size_t Rows, std::size_t Cols>
constexpr unsigned long long path()
{
    unsigned long long seen = 0;
    lin::for_each_cell<Rows, Cols>([&](auto row, auto col) { seen = seen * 100 + (row + 1) * 10 + col + 1; });
    return seen;
}

static_assert(path<2, 3>() == 111213212223 && path<3, 2>() == 111221223132);
static_assert(path<1, 1>() == 11 && path<1, 3>() == 111213 && path<3, 1>() == 112131);
static_assert(path<0, 3>() == 0 && path<3, 0>() == 0 && path<0, 0>() == 0);

struct counter
{
    int calls = 0;
    template <std::size_t Row, std::size_t Col>
    constexpr void operator()(lin::index<Row>&, lin::index<Col>&) { ++calls; }
};

constexpr int calls_on_the_callers_own()
{
    counter own;
    lin::for_each_cell<2, 4>(own);
    return own.calls;
}
static_assert(calls_on_the_callers_own() == 8);

constexpr auto flipped = lin::matrix<int, 2, 3>{{{1, 2, 3}, {4, 5, 6}}}.transposed();
static_assert(flipped.cells[0][1] == 4 && flipped.cells[2][0] == 3 && flipped.cells[2][1] == 6);
