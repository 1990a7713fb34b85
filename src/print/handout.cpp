#include "print/handout.h"

#include "print/board_drawing.h"
#include "print/pagination.h"
#include "print/table.h"
#include "print/tree_drawing.h"

#include <QPainter>

namespace hanoi {
namespace {

constexpr qreal kGap = 14;

class HandoutWriter {
public:
    explicit HandoutWriter(Language language) : language_(language) {}

    Blocks blocksOf(const HandoutSection& section, int number) const {
        const Phrase minutes =
            section.minutes > 0 ? Phrase::tr("%1 min", "handout").with(section.minutes) : Phrase();
        Blocks blocks;
        if (!section.heading.isEmpty())
            blocks = numberedHeading(number, section.heading.title(language_), kTextWidth,
                                     minutes.title(language_));
        for (const Phrase& text : section.paragraphs)
            blocks << paragraph(text.prose(language_), bodyStyle(), kTextWidth) << space(kGap / 2);
        // A short introduction goes to the page of its picture.
        if (!section.figures.empty() && heightOf(blocks) < kTextArea.height() / 4)
            blocks = kept(blocks);
        return blocks << figures(section.figures) << question(section)
                      << aside(Phrase::tr("Answer", "handout"), section.answer, paper().good)
                      << aside(Phrase::tr("Teacher's note", "handout"), section.teachersNote,
                               paper().muted)
                      << space(2 * kGap);
    }

private:
    Blocks caption(const Phrase& text, qreal width) const {
        return paragraph(text.prose(language_), quietStyle(), width, Qt::AlignHCenter);
    }

    Blocks figures(const std::vector<Figure>& all) const {
        Blocks blocks;
        std::vector<BoardFigure> run;
        for (const Figure& figure : all) {
            if (const auto* board = std::get_if<BoardFigure>(&figure)) {
                run.push_back(*board);
                continue;
            }
            blocks << boards(std::exchange(run, {})) << kept({space(kGap / 2)});
            if (const auto* calls = std::get_if<TreeFigure>(&figure))
                blocks << tree(*calls);
            else
                blocks << table(std::get<TableFigure>(figure));
            blocks << space(kGap);
        }
        return blocks << boards(run);
    }

    Blocks boards(std::span<const BoardFigure> run) const {
        constexpr qreal kBetween = 44;
        const std::size_t columns = run.size() <= 2 || run.size() == 4 ? 2 : 3;
        const qreal pitch = (kTextWidth + kBetween) / static_cast<qreal>(columns);
        Blocks rows;
        for (std::size_t first = 0; first < run.size(); first += columns) {
            Blocks row;
            for (const BoardFigure& figure :
                 run.subspan(first, std::min(columns, run.size() - first))) {
                const qreal width = std::max(
                    pitch - kBetween,
                    run.size() == 1 ? kTextWidth * BoardDrawing::shareAlone(figure.wording) : 0);
                const BoardDrawing board(
                    figure.wording, figure.rules,
                    {width, std::max(230.0, figure.rules->pieceCount() * 6.0)});
                row << indented(
                    {stacked(Blocks{board.of(figure.position)} + caption(figure.caption, width))},
                    run.size() == 1 ? (kTextWidth - width) / 2 : 0);
            }
            rows << kept({space(kGap / 2)}) << beside(row, pitch) << space(kGap);
        }
        return rows;
    }

    Block tree(const TreeFigure& figure) const {
        const TreeOptions options = printedTreeOptions(figure.wording, language_);
        const TreePicture picture = treeWithin(figure.cursor, kTextWidth, options);
        return stacked(Blocks{treeBlock(picture, figure.cursor.movesMade(), kTextWidth)} +
                       caption(figure.caption, kTextWidth));
    }

    Blocks table(const TableFigure& figure) const {
        QList<QList<Cell>> rows;
        for (const std::vector<Phrase>& texts : figure.rows) {
            QList<Cell> row;
            for (const Phrase& text : texts)
                row.append({text.prose(language_), rows.isEmpty() && figure.headed
                                                       ? Cell::Role::Heading
                                                       : Cell::Role::Given});
            rows.append(row);
        }
        const QList<qreal> widths = columnWidths(rows, kTextWidth);
        Blocks blocks;
        for (QList<Cell>& row : rows) {
            row.resize(widths.size());
            blocks << tableRow(row, widths);
        }
        return kept(blocks) << space(kGap / 2) << caption(figure.caption, kTextWidth);
    }

    Blocks question(const HandoutSection& section) const {
        constexpr qreal kIndent = 40;
        Blocks blocks =
            paragraph(section.question.prose(language_), {21, true, paper().ink}, kTextWidth);
        for (const Phrase& choice : section.choices) {
            // A box to tick, since a letter would be taken for a peg.
            const Block box{0, [](QPainter& painter) {
                                painter.setPen(QPen(paper().ink, 1.4));
                                painter.setBrush(Qt::NoBrush);
                                painter.drawRoundedRect(QRectF(8, 7, 18, 18), 3, 3);
                            }};
            blocks << space(4) << box
                   << indented(
                          paragraph(choice.prose(language_), bodyStyle(), kTextWidth - kIndent),
                          kIndent);
        }
        if (blocks.isEmpty())
            return {};
        if (section.choices.empty())
            blocks << writingLine(kTextWidth);
        return kept(blocks) << space(kGap);
    }

    // Text under a small heading, with a bar down its side that goes on over a page break.
    Blocks aside(const Phrase& heading, const Phrase& text, const QColor& colour) const {
        constexpr qreal kIndent = 20;
        if (text.isEmpty())
            return {};
        const qreal width = kTextWidth - kIndent;
        Blocks lines =
            indented(kept(paragraph(heading.title(language_), {18, true, colour}, width)) +
                         paragraph(text.prose(language_), {19, false, paper().ink}, width),
                     kIndent);
        for (Block& line : lines) {
            line.paint = [inner = line, colour](QPainter& painter) {
                painter.fillRect(QRectF(0, 0, 4, inner.height + 1), colour);
                inner.paint(painter);
            };
        }
        return lines << space(kGap);
    }

    Language language_;
};

} // namespace

Exported exportHandout(const QString& path, const Handout& handout, Language language,
                       const Progress& progress) {
    const auto format = formatOf(path);
    if (!format)
        return format.error();
    const ExportError tooLong{ExportError::Kind::Refused, tooManyPages(*format)};
    Blocks blocks = masthead(handout.title, handout.subtitle, language, kTextWidth);
    const HandoutWriter writer(language);
    int number = 0;
    for (const HandoutSection& section : handout.sections) {
        number += section.heading.isEmpty() ? 0 : 1;
        blocks << writer.blocksOf(section, number);
        // Far past the limit, the rest need not be laid out.
        if (heightOf(blocks) > 2 * kMostPages * kTextArea.height())
            return tooLong;
    }
    const Document document = paginated(handout.title.title(language), blocks);
    if (document.pages > pageLimit(*format))
        return tooLong;
    return writeDocument(path, *format, document, progress);
}

} // namespace hanoi
