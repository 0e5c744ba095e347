// Fault: cells are no longer forwarded, so temporaries reach the sink as lvalues and it borrows what it should own.
#include "lib.hpp"
#include <string>

struct batch {
    const std::string* borrowed = nullptr;
    std::string owned;
    void begin_row(std::size_t) {}
    void cell(std::size_t, const std::string& text) { borrowed = &text; }
    void cell(std::size_t, std::string&& text) { owned = std::move(text); }
    void end_row() {}
};

int main() {
    batch b;
    const std::string name = "ada";
    bulkload::write_row(b, name, name + "@example.org");
    return b.owned == "ada@example.org" && b.borrowed == &name ? 0 : 1;
}
