// Fault: every parser is now asked about T, also those after the first match, so a fallback that is ill-formed for T breaks the build.
#include "lib.hpp"
#include <cstdlib>
#include <string>

struct int_parser {
    template <class T> using accepts = std::is_same<T, int>;
    static int parse(const char* text) { return std::atoi(text); }
};

// Listed last: by then only containers are left.
struct text_parser {
    template <class T> using accepts = std::is_same<typename T::value_type, char>;
    static std::string parse(const char* text) { return text; }
};

int main() {
    using parsers = flagship::registry<int_parser, text_parser>;
    return parsers::parse<int>("42") == 42 && parsers::parse<std::string>("out") == "out" ? 0 : 1;
}
