#include "paint/map_drawing.h"
#include "paint/tree_painter.h"
#include "print/pagination.h"
#include "print/sheets.h"
#include "print/tree_drawing.h"
#include "text/numbers.h"

#include <QPainter>

namespace hanoi {
namespace {

Phrase momentOf(const ExportSubject& subject) {
    const Count& total = subject.cursor.recursion()->moves();
    const auto move = subject.cursor.lastMove();
    if (!move)
        return Phrase::tr("The start, with %1 to go").with(moveCount(total));
    return Phrase::tr("Move %1 of %2: %3")
        .with(subject.cursor.movesMade(), total, subject.wording.instruction(*move));
}

Document titled(const ExportSubject& subject, const Blocks& content, qreal width) {
    const Phrase title = puzzleName(subject.problem.puzzle());
    return onOnePage(title.title(subject.language),
                     masthead(title, particularsOf(subject), subject.language, width) + content,
                     width);
}

Block keyToStates(Language language) {
    using enum TreeNode::State;
    const QList<std::pair<TreeNode::State, Phrase>> meanings{
        {Done, Phrase::tr("finished", "key to the tree")},
        {Waiting, Phrase::tr("waiting", "key to the tree")},
        {Current, Phrase::tr("running now", "key to the tree")}};
    return {36, [=](QPainter& painter) {
                qreal x = 0;
                for (const auto& [state, meaning] : meanings) {
                    const QString text = meaning.title(language);
                    const qreal width = quietStyle().widthOf(text);
                    paintStateBadge(painter, {x + 11, 18}, 11, state, paper());
                    paintText(painter, {x + 30, 0, width, 36}, text, quietStyle(), Qt::AlignLeft);
                    x += width + 60;
                }
            }};
}

} // namespace

Document boardPicture(const ExportSubject& subject) {
    const Rules& rules = *subject.problem.rules;
    const qreal width = std::max(1100, rules.placeCount() * 220);
    const auto move = subject.position ? std::nullopt : subject.cursor.lastMove();
    const BoardDrawing board =
        boardOf(subject, width, std::max(560, rules.pieceCount() * 16), move.has_value());
    Blocks blocks{space(16), board.of(subject.position.value_or(subject.cursor.position()), move)};
    if (!subject.position) {
        blocks << space(16)
               << paragraph(momentOf(subject).prose(subject.language), {26, false, paper().ink},
                            width, Qt::AlignHCenter);
    }
    return titled(subject, blocks, width);
}

Document treePicture(const ExportSubject& subject) {
    const Language language = subject.language;
    const Cursor& cursor = subject.cursor;
    const TreePicture tree = fullestTree(cursor, printedTreeOptions(subject.wording, language));
    const qreal width = tree.size.width();
    Blocks blocks{space(8), treeBlock(tree, cursor.movesMade(), width), space(24)};
    blocks << paragraph(momentOf(subject).prose(language), bodyStyle(), width)
           << keyToStates(language);
    return titled(subject, blocks, width);
}

Document mapPicture(const ExportSubject& subject) {
    constexpr QSizeF kSize(1300, 1240);
    const MapStory story = subject.story ? *subject.story
                                         : MapStory{.wording = subject.wording,
                                                    .way = subject.cursor.recursion(),
                                                    .goal = subject.problem.goal,
                                                    .here = subject.cursor.position(),
                                                    .moment = subject.cursor};
    const auto shapes = MapDrawing().draw(story, {kSize, 1.15, 24, subject.language});
    Blocks blocks{space(16), {kSize.height(), [shapes](QPainter& painter) {
                                  for (const MapShape& shape : shapes)
                                      paintMapShape(painter, shape, paper());
                              }}};
    if (story.moment) {
        blocks << space(16)
               << paragraph(momentOf(subject).prose(subject.language), {26, false, paper().ink},
                            kSize.width(), Qt::AlignHCenter);
    }
    return titled(subject, blocks, kSize.width());
}

} // namespace hanoi
