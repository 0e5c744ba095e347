#include "sources.hpp"

template <int Pin> struct rose;
template <int Pin> struct fell;
template <int Board> struct booted;

template <int Board, int... Pins>
using wiring = bus::all_events_t<bus::event_list<booted<Board>>, bus::event_list<rose<Pins>, fell<Pins>>...>;

template <int Board>
using board = wiring<Board, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22>;

template <int... Boards>
unsigned queue_slots(unsigned id) {
    const unsigned slots[] = {board<Boards>::size + Boards...};
    return slots[id % sizeof...(Boards)];
}

unsigned sensor_slots(unsigned id) { return queue_slots<0, 1, 2, 3, 4, 5, 6>(id); }
unsigned motor_slots(unsigned id) { return queue_slots<7, 8, 9, 10, 11, 12, 13>(id); }
