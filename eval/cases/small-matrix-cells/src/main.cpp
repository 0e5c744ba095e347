#include "matrix.hpp"

void print_cell(std::size_t row, std::size_t col, float value);

lin::matrix<float, 3, 12> flip_jacobian(const lin::matrix<float, 12, 3>& j) { return j.transposed(); }

lin::matrix<double, 2, 9> flip_gain(const lin::matrix<double, 9, 2>& k) { return k.transposed(); }

void print_pose(const lin::matrix<float, 4, 3>& pose)
{
    lin::for_each_cell<4, 3>([&](std::size_t row, std::size_t col) { print_cell(row, col, pose.cells[row][col]); });
}
