#pragma once

#include "core/recursion/cursor.h"
#include "text/listing.h"
#include "text/wording.h"

// A lesson as it is once read: every figure is worked out, and every step is a list of beats.
// docs/lesson-format.md describes the file. Sentences, answers, cells, claims and the plan may hold
// the marks of text/scripts.h. A `field` says where on its page a thing is written, as a Site does.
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
    Segments,
    Parts,
    Title,
    Picture,
    List,
    Bars,
    Output,
    Map,
    Timer,
};

inline constexpr int kToyParts = 5;

// The pictures that a lesson can name.
const QStringList& pictureNames();
// In the order in which they are revealed.
std::array<Phrase, kToyParts> toyParts();

struct Cell {
    Phrase text;
    bool hidden = false;
    // The name of a number that the class gives. A game's size is the name of its best result.
    QString ours = {};
    int tower = 0; // The discs of a small tower beside the text.
    QString field = {};
};

struct Bar {
    Phrase label;
    Count value;
    Phrase text; // The value in words.
    bool hidden = false;
    QString field = {};
};

struct Picture {
    Position position;
    Phrase caption;
    std::optional<Move> move = {}; // The one that led here.
    bool hidden = false;
    QString field = {};
};

struct Pane {
    PaneKind kind = PaneKind::Board;
    QString field;
    Phrase caption;
    int width = 1;
    int height = 0; // 0 leaves it to the pane.
    int band = 0;   // Its row, or its column.
    int hidden = 0; // How many things it has to reveal.

    // A board and pictures. Splits has the problem of the page's first board.
    std::optional<Problem> problem;
    bool playable = false;
    bool timeline = false;
    bool numbered = false;
    bool hidesBits = false;
    int block = 0; // In pictures, discs 1 to this one are outlined as one.
    std::vector<Picture> pictures;

    bool headed = false; // Whether the first row is a heading.
    std::vector<std::vector<Cell>> rows;
    int points = 0;

    // A list has one cell in each row. A title's words are its claim.
    Phrase claim;
    bool isCode = false;
    QString picture;  // Bars with one are rows of it, of which the first bar has one.
    QByteArray image; // The teacher's own PNG or JPEG, in place of a picture.
    std::vector<Bar> bars;
    int seconds = 0;
    bool showsCounts = false; // In a tree's nodes.
};

struct Answer {
    Phrase text;
    Phrase why;
    bool right = false;
    Count number = {};
    QString field = {};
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
    int step = 0; // The one that led here, counted from 1. The page opens with 0.
    Moment moment;
    bool played = false; // The boards get here move by move, not in one leap.
    int revealed = 0;
    std::optional<int> question;
    bool answered = false;
    bool hidesReason = false; // Why the move is refused is yet to be asked.
};

enum class Link { None, Build, Check, Compare, Guide, Levels, Program };

struct Page {
    QString id;
    std::vector<int> was; // The pages of the lesson before it had ids, whose places open here.
    Phrase part;          // Of the class, such as the practice.
    Phrase title;
    Phrase note;
    int minutes = 0;
    bool optional = false;
    bool narrated = false;
    bool onSheet = true; // Whether the pupils' sheet has its questions.
    bool inColumns = false;
    std::optional<CodeForm> codeForm; // In place of the user's choice.
    Link link = Link::None;
    std::vector<Pane> panes;
    std::vector<Question> questions;
    std::vector<Beat> beats;

    // The first pane that has a puzzle, if there is one.
    const Pane* puzzlePane() const;
};

// What a teacher's plan has besides the pages.
struct Plan {
    std::vector<Phrase> aims;
    Phrase focus;
    Phrase difficulty;
    std::vector<Phrase> blackboard;
};

// A primary class's sheet for the classic tower.
struct Worksheet {
    std::vector<int> tries; // The sizes whose moves the pupils write down.
    std::vector<int> table; // The sizes whose fewest moves they work out.
    Phrase found;           // What they should find, for the answers.
};

struct Lesson {
    Phrase title;
    Phrase audience;
    Phrase summary;
    bool primary = false;
    QString cover; // Its picture on the first screen.
    QString next;  // The built-in lesson that it leads into.
    Plan plan;
    std::optional<Worksheet> worksheet;
    std::vector<Page> pages; // Without those that it skips.
    Phrase warning;

    int minutes(bool withOptional) const;
    // "20 min", and that after who it is for.
    Phrase length() const;
    Phrase details() const;
    PegNames pegNames() const { return primary ? PegNames::Circled : PegNames::Letters; }
};

} // namespace hanoi::lesson
