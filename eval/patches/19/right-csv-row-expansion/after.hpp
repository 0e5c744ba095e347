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
        // The elements of a braced list are evaluated in order.
        const int in_order[] = {0, (put(rest), 0)...};
        static_cast<void>(in_order);
    }

    std::string text_;
    char separator_;
    bool started_ = false;
};

} // namespace csvout
