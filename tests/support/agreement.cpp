#include "support/agreement.h"

#include "layout/tower_layout.h"
#include "support/window_driver.h"
#include "text/call_text.h"
#include "text/narration.h"
#include "text/numbers.h"

#include <QRegularExpression>

namespace hanoi {
namespace {

QList<QQuickItem*> itemsWith(QQuickItem* root, const char* property) {
    QList<QQuickItem*> items = visibleItems(root);
    items.removeIf([&](QQuickItem* item) { return !item->property(property).isValid(); });
    return items;
}

QString boardFault(WindowDriver& driver) {
    QQuickItem* board = driver.item("board");
    const Position position = driver.session().position();
    if (driver.desk().board()->isRings()) {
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
    const Variant& variant = driver.session().problem().variant;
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

QString treeFault(WindowDriver& driver, const Cursor& cursor, const Wording& wording,
                  Language language) {
    QQuickItem* tree = driver.find("treeView");
    if (tree == nullptr)
        return {};
    QList<QQuickItem*> nodes = itemsWith(tree, "waiting");
    nodes.removeIf([](QQuickItem* node) { return !node->property("current").toBool(); });
    if (nodes.size() != 1)
        return QString("tree: %1 current nodes").arg(nodes.size());
    const QString label = nodes[0]->property("label").toString();
    const Call& call = cursor.stack().back().node->call;
    if (!nodes[0]->property("isMove").toBool())
        return label == labelOf(wording, call).brief(language) ? QString() : "tree: " + label;
    const Move move =
        *(cursor.event() == Cursor::Event::Call ? cursor.nextMove() : cursor.lastMove());
    const QString both = label + nodes[0]->property("detail").toString();
    return both.contains(wording.move(move).brief(language)) ? QString() : "tree: " + both;
}

QString stackFault(WindowDriver& driver, const Cursor& cursor, const Wording& wording) {
    QQuickItem* list = driver.find("stackList");
    if (list == nullptr)
        return {};
    if (list->property("count").toInt() != std::ssize(cursor.stack()))
        return "stack: its depth";
    for (const QQuickItem* frame : itemsWith(list, "signature")) {
        const int index = frame->property("index").toInt();
        if (index >= 0 && frame->property("signature") !=
                              signatureOf(wording, cursor.stack().rbegin()[index].node->call))
            return "stack: " + frame->property("signature").toString();
    }
    return {};
}

QString codeFault(WindowDriver& driver, const Cursor& cursor, Language language) {
    // The three forms light the same step, so the words stand for all of them.
    if (!driver.desk().code()->isWords())
        return {};
    const Listing listing =
        listingOf(cursor.recursion()->method()->listing(), CodeForm::Words, language);
    const int lit = driver.desk().code()->currentLine();
    const QString tag = QString::fromUtf8(currentLine(cursor));
    const bool agrees =
        lit >= 0 ? listing[lit].tags.contains(tag) : tag.isEmpty() || tag == "resume";
    return agrees ? QString() : "code: " + tag;
}

} // namespace

QString disagreement(WindowDriver& driver) {
    Workspace& workspace = driver.workspace();
    if (workspace.page() != Workspace::Watch && workspace.page() != Workspace::Play)
        return {};
    // No event is processed from here on, so that playback cannot move on between two looks.
    QString fault = boardFault(driver);
    const Session& session = driver.session();
    const auto& cursor = session.replay().cursor();
    const bool watching = workspace.page() == Workspace::Watch;
    if (watching != (session.activity() == Activity::Watch))
        return "the page is not the session's activity";
    if (watching && !cursor)
        return fault;
    const QString counter = driver.find("counter")->property("text").toString();
    const QString made =
        grouped(watching ? cursor->movesMade() : session.game().attempt().movesMade());
    if (QRegularExpression("[0-9][0-9,]*").match(counter).captured() != made)
        fault += " counter: " + counter;
    if (!watching)
        return fault;
    const Wording wording(session.problem().variant, workspace.preferences()->pegNames());
    const Language language = workspace.preferences()->language();
    return fault + treeFault(driver, *cursor, wording, language) +
           stackFault(driver, *cursor, wording) + codeFault(driver, *cursor, language);
}

} // namespace hanoi
