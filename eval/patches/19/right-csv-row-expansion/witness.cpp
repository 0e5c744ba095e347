#include "lib.hpp"

struct ticket {
    mutable long next = 1;
    ticket() {}
    ticket(const ticket&) = delete;
    operator long() const { return next++; }
};

struct broken {
    operator long() const { throw 1; }
};

int main()
{
    if (!csvout::row().add().text().empty()) return 1;
    if (csvout::row().add(0).text() != "0") return 2;
    if (csvout::row(';').add("", -4, "ab").add(true, 0).text() != ";-4;ab;1;0") return 3;
    ticket t;
    if (csvout::row().add(t, t, t).text() != "1,2,3") return 4;
    csvout::row r;
    try {
        r.add(1, 2, broken{}, 4);
    } catch (int) {
        return r.text() == "1,2" ? 0 : 5;
    }
    return 6;
}
