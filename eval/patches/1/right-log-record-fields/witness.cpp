// Edges: no fields, order, arrays, a non-copyable field, a formatter that throws, 300 fields.
#include "lib.hpp"
#include <utility>

struct ticket {
    ticket() = default;
    ticket(const ticket&) = delete;
    mutable int next = 0;
};
struct broken {};

namespace inkwell {
template <> struct formatter<ticket> {
    static int write(std::string& out, const ticket& t) { out += char('0' + t.next); return ++t.next; }
};
template <> struct formatter<broken> {
    static void write(std::string&, broken) { throw 7; }
};
}

template <std::size_t... I>
std::string wide(std::index_sequence<I...>) { return inkwell::format_record("", int(I % 10)...); }

int main() {
    using inkwell::format_record;
    if (format_record("c") != "c\n") return 1;
    if (format_record("c", "x", -1, 2u) != "c\tx\t-1\t2\n") return 2;
    ticket t;
    if (format_record("c", t, t, t) != "c\t0\t1\t2\n") return 3;
    try {
        format_record("c", t, broken{}, t);
        return 4;
    } catch (int) {
    }
    if (t.next != 4) return 5;
    const std::string line = wide(std::make_index_sequence<300>{});
    return line.size() == 601 && line[599] == '9' ? 0 : 6;
}
