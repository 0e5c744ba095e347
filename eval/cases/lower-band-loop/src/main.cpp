#include "lower.hpp"

void eliminate(int row, int col);
void mask(int query, int key);

int factorise() {
    return band::for_each_lower<14, 14>([](int row, int col) { eliminate(row, col); });
}

int causal_mask() {
    return band::for_each_lower<10, 12, 2>([](int query, int key) { mask(query, key); });
}
