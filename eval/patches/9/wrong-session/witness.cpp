// Slip: noexcept now covers only the assignment, so a default constructor that throws terminates the program.
#include "lib.hpp"
#include <cstdlib>
#include <exception>

struct Exhausted {};
struct Token {
    int id;
    explicit Token(int i) : id(i) {}
    Token() : id(0) { throw Exhausted{}; }
};

int main() {
    std::set_terminate([] { std::_Exit(1); });
    int hits = 3;
    Token token(7);
    try {
        session::reset(hits, token);
    } catch (const Exhausted&) {
        return hits == 0 && token.id == 7 ? 0 : 2;
    }
    return 3;
}
