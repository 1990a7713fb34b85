#include "support/agreement.h"

#include "layout/tower_layout.h"
#include "support/window_driver.h"
#include "text/call_text.h"
#include "text/line_text.h"

#include <QTextDocumentFragment>

namespace hanoi {
namespace {

// The outermost item that was given this model, or null.
QQuickItem* paneOf(QQuickItem* root, const char* property, const QObject* model) {
    for (QQuickItem* item : itemsWith(root, property)) {
        if (item->property(property).value<QObject*>() == model)
            return item;
    }
    return nullptr;
}

QString boardFault(QQuickItem* board, const Variant& variant, const Position& position) {
    if (board == nullptr)
        return "board: it is not shown";
    if (!variant.puzzle->board->hasPegs) {
        const QList<QQuickItem*> rings = itemsWith(board, "description");
        for (const QQuickItem* ring : rings) {
            const QString said = ring->property("description").toString();
            const bool on = said.endsWith(": on") || said.endsWith("在框架上");
            if (on != (position.placeOf(ring->property("index").toInt() + 1) == kRingOn))
                return "board: " + said;
        }
        return rings.size() == position.pieceCount() ? QString() : "board: the number of rings";
    }
    const QList<QQuickItem*> discs = itemsWith(board, "raised");
    if (discs.size() != position.pieceCount())
        return "board: the number of discs";
    for (int disc = 1; disc <= discs.size(); ++disc) {
        const QQuickItem* item = discs[disc - 1];
        const TowerLayout layout(item->parentItem()->size(), position.pieceCount(), variant.places,
                                 variant.puzzle->twins != Twins::None);
        const int peg = position.placeOf(disc);
        const std::vector<int> pile = discsOn(position, peg);
        const QRectF home =
            layout.resting(disc, peg, int(std::ranges::find(pile, disc) - pile.begin()));
        // A disc in the air is on its way to its place, or in the hand.
        if (!item->property("raised").toBool() &&
            (item->position() - home.topLeft()).manhattanLength() > 1)
            return QString("board: disc %1").arg(disc);
    }
    return {};
}

QString treeFault(QQuickItem* pane, const Spot& spot, const Wording& wording, Language language) {
    if (pane == nullptr)
        return {};
    QList<QQuickItem*> nodes = itemsWith(pane, "current");
    nodes.removeIf([](QQuickItem* node) { return !node->property("current").toBool(); });
    const Frame* frame = spot.frame();
    if (nodes.size() != (frame != nullptr ? 1 : 0))
        return QString("tree: %1 current nodes").arg(nodes.size());
    if (frame == nullptr)
        return {};
    const TreeModel& tree = *pane->property("tree").value<TreeModel*>();
    const int row = nodes[0]->property("index").toInt();
    const TreeNode& node = *tree.nodeAt(row);
    const QString said = nodes[0]->property("spoken").toString();
    const QPointF home = nodes[0]->position() - tree.motion().poseOf(row).offset.toPoint();
    if (const QRectF drawn(home, nodes[0]->size()); !drawn.contains(node.box))
        return QString("tree: %1 is at %2, and not %3")
            .arg(said, QDebug::toString(drawn), QDebug::toString(node.box));
    Path path = spot.calls->path();
    path.resize(spot.lookedAt.value_or(path.size()));
    const Call& call = frame->node->call;
    const QString task = !call.hasTask()     ? QString::fromUtf8(functionName(call))
                         : call.pieces() > 0 ? taskOf(wording, call).brief(language)
                                             : signatureOf(wording, call);
    return node.path == path && said.startsWith(task) ? QString() : "tree: " + said;
}

QString stackFault(QQuickItem* pane, const Spot& spot, const Wording& wording,
                   const Preferences& preferences) {
    if (pane == nullptr)
        return {};
    const auto& stack = spot.calls->stack();
    if (itemsWith(pane, "followed").front()->property("count").toInt() != std::ssize(stack))
        return "stack: its depth";
    for (const QQuickItem* row : itemsWith(pane, "signature")) {
        const int index = row->property("index").toInt();
        if (index < 0)
            continue;
        const Call& call = stack[index].node->call;
        const bool isHelper = call.written != nullptr && call.written->isHelper;
        QStringList values;
        for (const Argument& argument : argumentsOf(wording, call, preferences.codeForm()))
            values << (isHelper ? argument.name + u'=' : QString()) +
                          argument.value.brief(preferences.language());
        const QString shown =
            QTextDocumentFragment::fromHtml(row->property("values").toString()).toPlainText();
        if (shown.simplified() != values.join(u' ') ||
            row->property("shown").toBool() != (&stack[index] == spot.frame()))
            return "stack: " + row->property("signature").toString();
    }
    return {};
}

QString rolesFault(const Scene& scene, const Spot& spot) {
    const bool agrees =
        spot.frame() == nullptr ? !scene.marksCall : scene.roles == spot.frame()->node->call;
    return agrees ? QString() : "board: the roles of another frame";
}

QString codeFault(QQuickItem* pane, const Transport& replay, const Preferences& preferences) {
    if (pane == nullptr)
        return {};
    const Listing listing = replay.track().listing(preferences.codeForm(), preferences.language());
    const Frame* frame = replay.spot().frame();
    const std::string_view tag = frame != nullptr ? lineOf(*frame) : "";
    if (lineNumberOf(listing, tag) == 0 && !tag.empty() && tag != "resume")
        return "code: no line for " + QString::fromUtf8(tag);
    const QList<QQuickItem*> lines = itemsWith(pane, "indent");
    for (const QQuickItem* line : lines) {
        const int index = line->property("index").toInt();
        const QString text =
            QTextDocumentFragment::fromHtml(
                line->childItems().back()->property("text").toString().section("<br>", 0, 0))
                .toPlainText();
        if (index >= 0 &&
            (index >= std::ssize(listing) || text != listing[index].text.simplified() ||
             line->property("lit").toBool() !=
                 listing[index].tags.contains(QString::fromUtf8(tag))))
            return "code: " + text;
    }
    return lines.isEmpty() ? "code: no lines" : QString();
}

} // namespace

QList<QQuickItem*> itemsWith(QQuickItem* root, const char* property) {
    QList<QQuickItem*> items = visibleItems(root);
    items.removeIf([&](QQuickItem* item) { return !item->property(property).isValid(); });
    return items;
}

QString disagreement(QQuickItem* root, Desk& desk) {
    const Variant& variant = desk.track().problem().variant;
    QString fault = boardFault(paneOf(root, "board", desk.board()), variant, desk.position());
    const auto& cursor = desk.shown().cursor();
    if (!cursor)
        return fault;
    const Preferences& preferences = desk.preferences();
    const Wording wording(variant, preferences.pegNames());
    return fault +
           treeFault(paneOf(root, "tree", desk.tree()), desk.shown().spot(), wording,
                     preferences.language()) +
           stackFault(paneOf(root, "stack", desk.stack()), desk.shown().spot(), wording,
                      preferences) +
           (paneOf(root, "stack", desk.stack()) != nullptr
                ? rolesFault(desk.board()->scene(), desk.shown().spot())
                : QString()) +
           codeFault(paneOf(root, "code", desk.code()), desk.shown(), preferences);
}

} // namespace hanoi
