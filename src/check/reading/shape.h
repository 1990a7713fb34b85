#pragma once

#include "check/move_list.h"
#include "check/reading/pattern.h"

#include <deque>
#include <unordered_map>

namespace hanoi::check {

// Which of a shape's fields holds what. `from` is unsaid for a disc and its destination.
struct Layout {
    int from = kUnsaid;
    int to = kUnsaid;
    int label = kUnsaid;
    int step = kUnsaid;
    bool pegsAreNumbers = false;
    bool hasLink = false;     // A word such as "to", or an arrow, stands before a peg.
    bool isAssumed = false;   // The words do not settle which field is which.
    bool countsDiscs = false; // "3 discs from A to C" speaks of a tower rather than a move.
    bool couldBeDiscToPeg = false;
};

// What the records of one shape are to the list.
enum class Use {
    Other,
    Doubtful, // Skipped, though it may be a move.
    Stray,    // Skipped, though it reads as a move: it stands alone in a wording of its own.
    Broken,   // Plainly a move, which cannot be read.
    Likely,   // Taken as a move, on weak signs.
    Move,
};

// A printed sentence with blanks for its values.
struct Shape {
    std::vector<Token> tokens; // Of its first record, with punctuation reduced to plain breaks.
    // The first values of each field. There are none if it has too many for a move.
    std::vector<std::vector<std::uint32_t>> samples = {};
    int count = 0;
    int firstLine = 0;
    int lastLine = 0;
    std::optional<Layout> layout = {};
    Use use = Use::Other;
    bool isHeading = false; // A prompt, a size or a total, which may part two runs.

    void note(int line, Tokens record);
};

// Cuts lines into records and sorts these by shape. A line is one record unless it repeats itself.
class Records {
public:
    using Cut = std::vector<std::pair<Shape*, Tokens>>;

    // Valid until the next call.
    const Cut& cut(Tokens line);
    // So many different sentences are no program's output.
    bool isProse() const { return byForm_.size() > 40'000; }

    std::deque<Shape> shapes;

private:
    void add(Tokens tokens);

    Cut records_;
    // By their own forms, and by those of whole lines with their exact punctuation.
    std::unordered_map<std::u32string, Shape*> byForm_;
};

// Works out each field from the words beside it and from how its values run, if it is a move.
std::optional<Layout> layoutOf(const Shape& shape, int places, std::optional<bool> discToPeg);
// Gives each shape its use, and returns the record that repeats, if any has a layout.
const Shape* sortShapes(std::deque<Shape>& shapes);

} // namespace hanoi::check
