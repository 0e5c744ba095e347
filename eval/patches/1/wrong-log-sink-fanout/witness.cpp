// Fault: a temporary message is forwarded to every sink, not only the last, so later sinks get a moved-from string.
#include "lib.hpp"
#include <string>
#include <vector>

struct queue_sink {
    std::vector<std::string> lines;
    bool enabled(lantern::level) const { return true; }
    void write(std::string line) { lines.push_back(std::move(line)); }
};

int main() {
    const char* text = "the disk that holds the journal is nearly full";
    queue_sink file, console;
    lantern::publish(lantern::level::warn, std::string(text), file, console);
    return file.lines.at(0) == text && console.lines.at(0) == text ? 0 : 1;
}
