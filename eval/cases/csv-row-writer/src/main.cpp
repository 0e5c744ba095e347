#include "row.hpp"

struct file_sink
{
    void open(unsigned long fields);
    bool field(int);
    bool field(double);
    bool field(const char*);
    void close();
};

struct reading { int station, hour; double wind, rain, low, high; const char* note; };

void write_header(file_sink& out) { csv::write_row(out, "station", "hour", "wind", "rain", "low", "high", "note"); }

void write_full(file_sink& out, const reading& r)
{
    csv::write_row(out, r.station, r.hour, r.wind, r.rain, r.low, r.high, r.note);
}

void write_brief(file_sink& out, const reading& r) { csv::write_row(out, r.station, r.low, r.high); }

void write_gap(file_sink& out, int station, int hour) { csv::write_row(out, station, hour, "no data"); }
