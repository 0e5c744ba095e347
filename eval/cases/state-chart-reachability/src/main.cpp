#include "reachable.hpp"

enum { idle, dialling, ringing, greeting, keying, ready, sending, waiting, retrying, draining, closed, faulted };
struct start; struct answer; struct accept; struct data; struct timeout; struct stop;

using fsm::on;
using link_chart = fsm::chart<
    on<idle, start, dialling>, on<idle, answer, ringing>, on<dialling, accept, greeting>, on<dialling, timeout, idle>,
    on<ringing, accept, greeting>, on<greeting, data, keying>, on<keying, accept, ready>, on<keying, timeout, faulted>,
    on<ready, data, sending>, on<ready, stop, draining>, on<sending, accept, waiting>, on<waiting, accept, ready>,
    on<waiting, timeout, retrying>, on<retrying, data, sending>, on<retrying, timeout, faulted>,
    on<draining, accept, closed>, on<faulted, stop, closed>>;

bool can_occur(int state) { return fsm::reachable<idle, link_chart>::has(state); }

bool can_follow_handshake(int state) { return fsm::reachable<ready, link_chart>::has(state); }

std::size_t states_after_fault() { return fsm::reachable<faulted, link_chart>::size; }
