#pragma once

#include "core/recursion/cursor.h"
#include "text/wording.h"

#include <QRectF>
#include <limits>
#include <set>

namespace hanoi {

struct TreeNode {
    enum class Kind {
        Call,
        Move,
        Folded, // A call whose own calls are not shown.
        Gap,    // Stands for levels or neighbours that are left out.
    };
    enum class State { Done, Waiting, Current, ToCome };

    // From the roomiest to the tightest.
    enum class Form {
        Card, // A pile beside the label, with the detail beneath that.
        Wide, // A pile beside the short label.
        Tall, // A pile above the short label.
        Dot,
    };

    Kind kind = Kind::Call;
    State state = State::ToCome;
    QString label = {};
    QString detail = {};
    Path path = {};
    int parent = -1; // Parents come before their children, and children in their order.
    int row = 0;
    QRectF box = {};
    Form form = Form::Card;
    qreal textSize = 0;
    QString shortLabel = {}; // What is left to say beside the pile.
    // The sizes of the pieces that it deals with, which its pile shows. 0 for no pile.
    int smallest = 0;
    int largest = 0;
    double movesBefore = 0;
    double moves = 0;

    bool operator==(const TreeNode&) const = default;
};

struct TreeOptions {
    Wording wording;
    Language language = Language::English;
    qreal labelSize = 22; // In pixels.
    qreal detailSize = 19;
    std::function<qreal(const QString& text, bool isLabel)> textWidth = {};
    // A plan draws every move as a node, and follows only the path to the cursor.
    bool isPlan = false;
    bool showCounts = true;
    // If the whole tree can be drawn with labels down to this size, and dots below that, it is.
    qreal leastLabelSize = 0;
    int openRows = std::numeric_limits<int>::max(); // Rows below the root that may be seen.
    std::set<Path> unfolded = {};                   // Folded calls that the user has opened.
    bool closeGaps = false;                         // Leave nothing on the path out.
    qreal leading = 1.15; // The height of a line in a box, against its type.

    qreal boxHeight() const { return leading * (labelSize + detailSize) + 0.3 * labelSize; }
    // The width that a pile takes beside text of this size.
    static qreal pileWidth(qreal textSize) { return 1.5 * textSize; }
    qreal gap() const { return 0.3 * labelSize; }
    qreal margin() const { return 0.4 * labelSize; }
};

struct TreePicture {
    std::vector<TreeNode> nodes;
    QSizeF size;         // Larger than the area only if the user unfolded it, or it is a list.
    bool isList = false; // The moves of a way without recursion, in lines and without edges.
    // Where a timeline beneath it has the start, and how far on each move is. 0 unless every node
    // stands above its moves.
    qreal timelineLeft = 0;
    qreal movePitch = 0;
};

// The whole tree if it fits, with each call above its moves. Else the path to the cursor with the
// other calls folded, their counts rounded if they must be, and its middle left out if it is too
// deep.
TreePicture layOutTree(const Cursor& cursor, QSizeF area, const TreeOptions& options);

// So many rows below the root in full, and beneath them only the path to the cursor. The picture
// grows past the area where it has to, as paper can.
TreePicture layOutRows(const Cursor& cursor, QSizeF area, const TreeOptions& options, int rows);

// The curve from a node's parent to the node, as the four points of a cubic.
std::array<QPointF, 4> edgeTo(const TreePicture& picture, const TreeNode& node);

} // namespace hanoi
