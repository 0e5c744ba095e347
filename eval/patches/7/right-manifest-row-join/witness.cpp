#include "lib.hpp"

#include <type_traits>
#include <utility>

#define CHECK(...) do { if (!(__VA_ARGS__)) return 1; } while (0)

struct Text {
    const char* s;
    explicit Text(const char* p) : s(p) {}
    Text(const Text&) = delete;
    void print(std::string& out) const { out += s; }
};
struct Digit {
    int d;
    bool print(std::string& out) const { out.push_back(static_cast<char>('0' + d)); return true; }
};
struct Broken {
    void print(std::string&) const { throw 7; }
};

template <int... I>
void many(freight::Row& row, std::integer_sequence<int, I...>) { freight::append(row, Digit{I % 10}...); }

int main() {
    freight::Row row;
    CHECK(&freight::append(row) == &row && row.cells == 0 && row.text.empty());
    CHECK(freight::append(row, Text(""), Text("tea"), Digit{4}).text == ";tea;4");

    freight::Row cut;
    try {
        freight::append(cut, Digit{1}, Broken{}, Digit{2});
        return 1;
    } catch (int) {
    }
    CHECK(cut.text == "1;" && cut.cells == 2);

    freight::Row wide;
    many(wide, std::make_integer_sequence<int, 300>{});
    CHECK(wide.text.size() == 599);
    for (int i = 0; i < 300; ++i) CHECK(wide.text[2 * i] == '0' + i % 10);
    return 0;
}
