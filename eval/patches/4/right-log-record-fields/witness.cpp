// Edges: no fields, order, arrays, uncopyable fields, overloaded comma, ADL, a throw, 300 fields.
#include "lib.hpp"
#include <string>
#include <utility>

struct text final : linefmt::sink {
    std::string s;
    void put(char c) override { s += c; }
    void put_integer(long long v) override { s += std::to_string(v); }
    void put_text(const char* p) override { s += p; }
};

namespace app {
struct status { template <class T> void operator,(T&&) const = delete; };
struct handle { handle() {} handle(const handle&) = delete; };
struct broken {};
void write_field(linefmt::sink&, char, const handle&) = delete;
void write_fields(linefmt::sink&, char, const handle&) = delete;
}
namespace linefmt {
template <> struct formatter<app::handle> {
    static app::status format(sink& out, const app::handle&) { out.put('H'); return {}; }
};
template <> struct formatter<app::broken> {
    static void format(sink&, const app::broken&) { throw 7; }
};
}

template <std::size_t... I> bool wide(std::index_sequence<I...>) {
    text t;
    linefmt::write_record(t, ',', "w", I...);
    std::string want = "w";
    for (std::size_t i = 0; i < sizeof...(I); ++i) want += "," + std::to_string(i);
    return t.s == want + "\n";
}

int main() {
    text a, b, c;
    linefmt::write_record(a, ',', "none");
    if (a.s != "none\n") return 1;
    app::handle h;
    const char* p = "p";
    linefmt::write_record(b, ';', "r", 1, "two", p, -4L, h);
    if (b.s != "r;1;two;p;-4;H\n") return 2;
    try {
        linefmt::write_record(c, ',', "t", 1, app::broken{}, 2);
        return 3;
    } catch (int) {
    }
    if (c.s != "t,1,") return 4;
    return wide(std::make_index_sequence<300>{}) ? 0 : 5;
}
