#include "stable_order.hpp"

using sched::task;

using flight = sched::stable_order_t<sched::queue<
    task<0, 40>, task<1, 95>, task<2, 12>, task<3, 70>, task<4, 33>, task<5, 88>, task<6, 5>, task<7, 61>,
    task<8, 27>, task<9, 99>, task<10, 54>, task<11, 18>, task<12, 76>, task<13, 47>, task<14, 2>, task<15, 82>,
    task<16, 36>, task<17, 66>, task<18, 9>, task<19, 91>>>;

using ground = sched::stable_order_t<sched::queue<
    task<20, 3>, task<21, 50>, task<22, 21>, task<23, 74>, task<24, 15>, task<25, 63>, task<26, 38>, task<27, 80>,
    task<28, 8>, task<29, 44>, task<30, 57>, task<31, 29>, task<32, 68>, task<33, 11>>>;

int next_in_flight(std::size_t turn) { return flight::id_at(turn); }

int next_on_ground(std::size_t turn) { return ground::id_at(turn); }
