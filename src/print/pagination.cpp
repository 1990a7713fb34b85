#include "print/pagination.h"

#include <QPainter>

#include <cmath>

namespace hanoi {
namespace {

// The height of the blocks from `first` that want to share a page, or just its own if no page could
// hold them.
qreal heightOfRun(const Blocks& blocks, qsizetype first) {
    qreal height = 0;
    for (qsizetype index = first; index < blocks.size(); ++index) {
        height += blocks[index].height;
        if (height > kTextArea.height())
            return blocks[first].height;
        if (!blocks[index].keepsWithNext)
            break;
    }
    return height;
}

QList<Blocks> pagesOf(const Blocks& blocks) {
    QList<Blocks> pages(1);
    qreal used = 0;
    for (qsizetype index = 0; index < blocks.size(); ++index) {
        const Block& block = blocks[index];
        if (block.paint && used > 0 &&
            (block.beginsPage || used + heightOfRun(blocks, index) > kTextArea.height())) {
            pages.append(Blocks());
            used = 0;
        }
        if (block.paint || (used > 0 && used + block.height <= kTextArea.height())) {
            pages.last().append(block);
            used += block.height;
        }
    }
    return pages;
}

void paintFooter(QPainter& painter, const QString& title, int page, int pages) {
    const TextStyle style{16, false, paper().muted};
    const QRectF line(kTextArea.left(), kTextArea.bottom() + 24, kTextWidth, style.lineHeight());
    const QString shortened =
        QFontMetricsF(style.font()).elidedText(title, Qt::ElideRight, kTextWidth - 120);
    paintText(painter, line, shortened, style, Qt::AlignLeft);
    paintText(painter, line, QString("%1 / %2").arg(page + 1).arg(pages), style, Qt::AlignRight);
}

} // namespace

Document paginated(const QString& title, const Blocks& blocks) {
    const QList<Blocks> pages = pagesOf(blocks);
    const int count = static_cast<int>(pages.size());
    return {title, kA4, count, [=](QPainter& painter, int page) {
                paintFooter(painter, title, page, count);
                const Block content = stacked(pages[page]);
                // A single block that is taller than a page is shrunk, not cut.
                const qreal scale =
                    kTextArea.height() / std::max(content.height, kTextArea.height());
                painter.translate(kTextArea.topLeft());
                painter.scale(scale, scale);
                content.paint(painter);
            }};
}

Document onOnePage(const QString& title, const Blocks& blocks, qreal width) {
    constexpr qreal kMargin = 48;
    // A PDF's page is a whole number of points.
    const auto side = [](qreal length) { return 2 * std::ceil(length / 2 + kMargin); };
    const Block content = stacked(blocks);
    return {title, {side(width), side(content.height)}, 1, [content](QPainter& painter, int) {
                paintAt(painter, {kMargin, kMargin}, content);
            }};
}

} // namespace hanoi
