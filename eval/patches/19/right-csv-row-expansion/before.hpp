#pragma once
#include <string>

namespace csvout {

class row {
public:
    explicit row(char separator = ',') : separator_(separator) {}

    // Appends the cells, left to right.
    template <class... Cells>
    row& add(const Cells&... cells)
    {
        put_all(cells...);
        return *this;
    }

    const std::string& text() const { return text_; }

private:
    void start()
    {
        if (started_) text_ += separator_;
        started_ = true;
    }
    void put(long number)
    {
        start();
        text_ += std::to_string(number);
    }
    void put(const char* word)
    {
        start();
        text_ += word;
    }

    void put_all() {}

    template <class Cell, class... Rest>
    void put_all(const Cell& cell, const Rest&... rest)
    {
        put(cell);
        put_all(rest...);
    }

    std::string text_;
    char separator_;
    bool started_ = false;
};

} // namespace csvout
