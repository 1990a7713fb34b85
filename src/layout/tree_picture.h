#pragma once

#include "core/recursion/cursor.h"
#include "text/wording.h"

#include <QList>
#include <QRectF>

namespace hanoi {

// All that is needed to paint one node.
struct TreeFace {
    enum class Kind {
        Call,
        Folded, // A call whose own steps are not shown.
        Move,   // Only where there is no timeline for it to lie on.
        Gap,    // Stands for levels that are left out.
    };
    enum class State {
        Done,
        Returned, // It is over, and has not kept its promise.
        Waiting,
        Current,
        Next, // It is about to be made.
        ToCome,
    };
    enum class Form {
        Card, // A pile beside the label, with the detail beneath that.
        Wide, // A pile, the detail and the label in one line.
        Tall, // A pile above the label.
        Dot,
    };
    enum class Pile { Discs, Pairs, Rings };

    Kind kind = Kind::Call;
    State state = State::ToCome;
    bool wrong = false;  // It is the first call that went wrong.
    bool hidden = false; // It keeps its place in a tree that has not yet grown so far.
    Form form = Form::Dot;
    QString label = {}; // An empty one is a line to write on.
    QString detail = {};
    qreal textSize = 0;
    qreal detailSize = 0;
    // The sizes of the pieces in its pile, of which there may be none. A gap has one for each
    // level.
    Pile pile = Pile::Discs;
    int smallest = 1;
    int largest = 0;
    QRectF box = {};

    int pileCount() const { return std::max(0, largest - smallest + 1); }
    // The width that its pile takes beside text of this size.
    qreal pileWidth(qreal size) const {
        return pileCount() == 0 || kind == Kind::Gap ? 0 : 1.5 * size;
    }
    bool isOnStack() const { return state == State::Waiting || state == State::Current; }
    bool operator==(const TreeFace&) const = default;
};

using Cubic = std::array<QPointF, 4>;

struct TreeLines {
    std::optional<Cubic> edge; // From its parent.
    // From the current call towards each move of its own, and then straight down to the timeline.
    std::vector<Cubic> stems;
    qreal stemsEnd = 0;
    qreal unit = 0; // What their thickness is in proportion to.

    bool operator==(const TreeLines&) const = default;
};

struct TreeWords;

struct TreeNode : TreeFace {
    TreeLines lines = {};
    std::shared_ptr<const TreeWords> words = {};
    const Node* call = nullptr;
    Path path = {};
    int parent = -1; // Parents come before their children, and children in their order.
    int row = 0;     // Counted from the top of what is drawn whole. The path to that has -1.
    // Where it begins across the picture and how far it reaches, in moves if there is a timeline.
    double begin = 0;
    double span = 0;
};

struct TreePicture {
    std::vector<TreeNode> nodes;
    QSizeF size;         // Larger than the area only if it is zoomed in, or cannot be made to fit.
    bool isList = false; // Steps in lines, without edges.

    // The call that is drawn whole, and the moves that are made before it.
    Path subtree = {};
    Count movesBefore = {};
    // The size of the piece of each of its moves, or 0 while that is not to be given away.
    QList<int> beads = {};
    // Where its timeline begins, and how far on each move is. 0 if it has none.
    QPointF timelineStart = {};
    qreal movePitch = 0;

    bool isWhole() const { return subtree.empty(); }
    qreal xOfMove(double move) const { return timelineStart.x() + move * movePitch; }
};

struct TreeOptions {
    Wording wording;
    Language language = Language::English;
    // The width of bold text, in units of its size.
    std::function<qreal(const QString&)> emsOf = {};
    // In pixels. Labels grow past the usual size where all can, and become dots below the least.
    qreal labelSize = 32;
    qreal leastSize = 20;
    qreal leastLabelEms = 0; // Room to write in.
    // Scales how close nodes may stand before a smaller part of the tree is shown instead.
    qreal spacing = 1;
    qreal zoom = 1; // Stretches the picture, but does not change which calls are in it.
    bool showCounts = true;
    // If given, only so many rows below the root are drawn, with their moves among them.
    std::optional<int> openRows = {};

    // Room that is kept free: at the right of the top row, above the timeline and below it.
    qreal corner = 0;
    struct Foot {
        qreal above = 30;
        qreal below = 30;
    } foot = {}, footOfPart = {};

    qreal margin() const { return 0.4 * leastSize; }
};

// The moment that a tree shows.
struct TreeMoment {
    Cursor cursor;
    std::optional<int> lookedAt = {}; // The level of a waiting call that is shown as the current.
    std::optional<Path> culprit = {};
    bool grows = false; // Calls and moves are seen only once they are made.

    // Of the current call. -1 at the end.
    int level() const { return lookedAt.value_or(static_cast<int>(cursor.stack().size()) - 1); }
};

} // namespace hanoi
