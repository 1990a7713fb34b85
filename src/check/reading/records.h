#pragma once

#include "check/reading/token.h"

#include <string>
#include <unordered_map>
#include <vector>

namespace hanoi::check {

// A printed sentence with blanks for its values, and every place where the text has it.
struct Shape {
    std::vector<Token> tokens; // Of its first record, with punctuation reduced to plain breaks.
    int fields = 0;
    std::vector<std::uint32_t> values; // Record by record.
    int count = 0;
    int firstLine = 0;
    int lastLine = 0;

    std::uint32_t value(int record, int field) const {
        return values[static_cast<std::size_t>(record) * fields + field];
    }
};

struct Record {
    int line = 0;
    int shape = 0;
};

// Cuts lines into records and sorts these by shape. A line is one record unless it repeats itself.
class Records {
public:
    void addLine(int line, Tokens tokens);
    // So many different sentences are no program's output.
    bool isProse() const;

    const std::vector<Record>& inOrder() const { return records_; }
    const std::vector<Shape>& shapes() const { return shapes_; }

private:
    void addRecord(int line, Tokens tokens);
    void addValues(int line, int shape, Tokens tokens);

    std::vector<Record> records_;
    std::vector<Shape> shapes_;
    std::unordered_map<std::u32string, int> byForm_;
    // The shapes of lines that are one record, by their exact punctuation.
    std::unordered_map<std::u32string, int> byLine_;
    std::u32string key_;
};

} // namespace hanoi::check
