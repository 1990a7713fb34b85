#pragma once

#include "core/recursion/cursor.h"
#include "text/wording.h"

// A lesson as it is once read: every figure is worked out, and every step is a list of beats.
// docs/lesson-format.md describes the file.
namespace hanoi::lesson {

enum class PaneKind {
    Board,
    Tree,
    Code,
    Stack,
    Gray,
    Splits,
    Pictures,
    Table,
    Record,
    Segments,
    Parts,
};

inline constexpr int kToyParts = 5;

struct Cell {
    Phrase text;
    bool hidden = false;
};

struct Picture {
    Position position;
    Phrase caption;
    std::optional<Move> move = {}; // The one that led here.
    bool hidden = false;
};

struct Pane {
    PaneKind kind = PaneKind::Board;
    Phrase caption;
    int width = 1;
    int hidden = 0; // How many things it has to reveal.

    // A board and pictures. Splits has the problem of the page's first board.
    std::optional<Problem> problem;
    bool playable = false;
    bool timeline = false;
    bool numbered = false;
    std::vector<Picture> pictures;

    bool headed = false; // Whether the first row is a heading.
    std::vector<std::vector<Cell>> rows;
    std::vector<int> sizes; // Of the games that a record lists.
    int points = 0;
};

struct Answer {
    Phrase text;
    Phrase why;
    bool right = false;
    Count number = {};
};

struct Question {
    Phrase text;
    // The choices or, if a number is typed, the right one and the mistakes that were foreseen.
    std::vector<Answer> answers;
    bool typed = false;
    Phrase hint; // The reason for any other number.

    const Answer& right() const { return *std::ranges::find(answers, true, &Answer::right); }
};

// Where the boards of a page stand.
struct Moment {
    std::vector<Cursor> cursors; // One for each board.
    bool shown = false;          // The lesson has taken the boards over from the pupils.
    std::optional<Move> tried;   // On the first board, which refuses it.

    bool operator==(const Moment&) const = default;
};

// All that a page shows between two presses. No beat depends on the one before, so going back
// needs no undoing.
struct Beat {
    Phrase text;
    Moment moment;
    bool played = false; // The boards get here move by move, not in one leap.
    int revealed = 0;
    std::optional<int> question;
    bool answered = false;
};

enum class Link { None, Build, Check, Compare };

struct Page {
    Phrase title;
    Phrase note;
    int minutes = 0;
    bool optional = false;
    bool narrated = false;
    Link link = Link::None;
    std::vector<Pane> panes;
    std::vector<Question> questions;
    std::vector<Beat> beats;

    // The first pane that has a puzzle, if there is one.
    const Pane* puzzlePane() const;
};

struct Lesson {
    Phrase title;
    Phrase audience;
    Phrase summary;
    bool primary = false;
    std::vector<Page> pages;

    int minutes(bool withOptional) const;
    PegNames pegNames() const { return primary ? PegNames::Circled : PegNames::Letters; }
};

} // namespace hanoi::lesson
