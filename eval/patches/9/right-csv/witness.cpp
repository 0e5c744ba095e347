#include "lib.hpp"
#include <string>
struct Pinned {
    Pinned() = default;
    Pinned(const Pinned&) = delete;
};
struct Guard {
    std::string& out;
    ~Guard() { out += ';'; }
    template <class T> void operator,(T&&) = delete;
};
struct Sink {
    std::string out;
    Guard field(int v) {
        if (v < 0) throw v;
        out += std::to_string(v);
        return Guard{out};
    }
    void field(const char* s) { out += s; }
    void field(const Pinned&) { out += 'P'; }
    void end_row() { out += '\n'; }
};
int main() {
    Sink s;
    Pinned p;
    csv::write_row(s);
    csv::write_row(s, 1, 2, "ab", p, 3);
    if (s.out != "\n1;2;abP3;\n") return 1;
    s.out.clear();
    try {
        csv::write_row(s, 7, -1, 8);
        return 2;
    } catch (int) {
    }
    return s.out == "7;" ? 0 : 3;
}
