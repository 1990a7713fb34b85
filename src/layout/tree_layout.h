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

    Kind kind = Kind::Call;
    State state = State::ToCome;
    QString label = {};
    QString detail = {};
    Path path = {};
    int parent = -1; // Parents come before their children, and children in their order.
    int row = 0;
    QRectF box = {};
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
    int openRows = std::numeric_limits<int>::max(); // Rows below the root that may be seen.
    std::set<Path> unfolded = {};                   // Folded calls that the user has opened.
    bool closeGaps = false;                         // Leave nothing on the path out.

    qreal boxHeight() const { return 1.25 * (labelSize + detailSize) + 0.4 * labelSize; }
    qreal gap() const { return 0.3 * labelSize; }
    qreal margin() const { return 0.4 * labelSize; }
};

struct TreePicture {
    std::vector<TreeNode> nodes;
    QSizeF size;         // Larger than the area only if the user unfolded it, or it is a list.
    bool isList = false; // The moves of a way without recursion, in lines and without edges.
};

// The whole tree if it fits. Else the path to the cursor with the other calls folded, their
// counts rounded if they must be, and its middle left out if it is too deep.
TreePicture layOutTree(const Cursor& cursor, QSizeF area, const TreeOptions& options);

// So many rows below the root in full, and beneath them only the path to the cursor. The picture
// grows past the area where it has to, as paper can.
TreePicture layOutRows(const Cursor& cursor, QSizeF area, const TreeOptions& options, int rows);

// The curve from a node's parent to the node, as the four points of a cubic.
std::array<QPointF, 4> edgeTo(const TreePicture& picture, const TreeNode& node);

} // namespace hanoi
