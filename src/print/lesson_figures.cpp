#include "print/lesson_figures.h"

#include "core/request.h"
#include "core/rules/ring_rules.h"
#include "layout/map_patch.h"
#include "paint/covers.h"
#include "paint/photo.h"
#include "print/board_drawing.h"
#include "print/lesson_sheets.h"
#include "text/numbers.h"
#include "text/primary_words.h"

#include <QPainter>

namespace hanoi {
namespace {

using lesson::Pane;
using lesson::PaneKind;

bool looksAtBoard(const Pane& pane) {
    using enum PaneKind;
    return QList{Board, Tree, Code, Stack, Gray, Output, Map}.contains(pane.kind);
}

// As on the screen, twins that may change places look alike unless the page numbers them.
Figure boardFigure(const lesson::Page& page, const Wording& wording, const RulesPtr& rules,
                   const Position& position) {
    const bool alike = wording.variant().puzzle->twins == Twins::Interchangeable &&
                       std::ranges::none_of(page.panes, &Pane::numbered);
    const qreal least = wording.board().hasPegs
                            ? 98.0 * rules->placeCount()
                            : std::clamp(45.0 * rules->pieceCount() + 130, 290.0, 600.0);
    return {least, least * 1.15, [=](qreal width) {
                const BoardDrawing board(wording, rules,
                                         {.width = width,
                                          .tallest = std::max(215.0, rules->pieceCount() * 4.5),
                                          .twinsAlike = alike});
                return Blocks{board.of(position)};
            }};
}

Figure grayFigure(const Position& position, Language language) {
    const auto binary = [&](std::uint64_t bits) {
        return QString::number(bits, 2).rightJustified(position.pieceCount(), u'0');
    };
    const std::uint64_t step = stepOfRings(position.ringBits());
    QString reversed = binary(position.ringBits());
    std::ranges::reverse(reversed);
    const auto row = [&](const Phrase& name, const QString& digits) {
        return QList<Cell>{{name.title(language), Cell::Role::Heading}, {digits}};
    };
    return tableFigure({row(Phrase::tr("From all off"), decimal(Count::fromBits(step))),
                        row(Phrase::tr("Binary"), binary(step)),
                        row(Phrase::tr("Gray code"), binary(position.ringBits())),
                        row(Phrase::tr("Reversed"), reversed)});
}

Figure coverFigure(const QString& id) {
    return {260, 300, [id](qreal width) {
                const QSizeF size(width, 0.6 * width);
                return Blocks{{size.height(), [=](QPainter& painter) {
                                   paintCover(painter, id, size, Scheme::Light);
                               }}};
            }};
}

Figure photoFigure(const QByteArray& bytes) {
    constexpr qreal kTallest = 340;
    const auto read = readPhoto(bytes);
    // This many pixels still print finely at this size.
    const QImage photo =
        !read ? QImage()
        : std::max(read->width(), read->height()) <= 1000
            ? *read
            : read->scaled(1000, 1000, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    const qreal shape = photo.isNull() ? 0.6 : qreal(photo.height()) / photo.width();
    const qreal widest = std::clamp(kTallest / shape, 200.0, 480.0);
    return {0.7 * widest, widest, [=](qreal width) {
                const QSizeF size(width, std::min(kTallest, shape * width));
                return Blocks{
                    {size.height(), [=](QPainter& painter) { paintPhoto(painter, photo, size); }}};
            }};
}

Figure wordsFigure(const QString& text, const TextStyle& style, qreal wanted) {
    return {wanted, wanted,
            [=](qreal width) { return paragraph(text, style, width, Qt::AlignHCenter); }};
}

} // namespace

PageFigures::PageFigures(const lesson::Page& page, PegNames names, const HandoutOptions& options,
                         const Spoilers& spoilers, Handout handout)
    : page_(page), names_(names), options_(options), spoilers_(spoilers),
      isPlan_(handout == Handout::LessonPlan) {
    options_.codeForm = page.codeForm.value_or(options.codeForm);
}

Figures PageFigures::at(const lesson::Moment& moment, int revealed) {
    return changed(moment, revealed, [](const Pane&) { return true; });
}

Figures PageFigures::inFull() {
    return changed(page_.beats.back().moment, page_.beats.back().revealed,
                   [](const Pane& pane) { return pane.hidden > 0; });
}

Figures PageFigures::blanks() {
    return changed(page_.beats.front().moment, 0, [](const Pane& pane) {
        const auto isBlank = [](const lesson::Cell& cell) {
            return cell.hidden || !cell.ours.isEmpty();
        };
        return pane.kind == PaneKind::Splits || pane.kind == PaneKind::Segments ||
               (pane.kind == PaneKind::Table &&
                std::ranges::any_of(
                    pane.rows, [&](const auto& row) { return std::ranges::any_of(row, isBlank); }));
    });
}

Figures PageFigures::changed(const lesson::Moment& moment, int revealed, Wanted wanted) {
    const auto firstBoard = std::ranges::find(page_.panes, PaneKind::Board, &Pane::kind);
    Figures figures;
    std::size_t boards = 0;
    for (const Pane& pane : page_.panes) {
        const bool isBoard = pane.kind == PaneKind::Board;
        const std::size_t board = isBoard ? boards++ : 0;
        Drawn now;
        if (looksAtBoard(pane))
            now.cursor = moment.cursors[board];
        if (isBoard && board == 0)
            now.tried = moment.tried;
        if (pane.kind != PaneKind::Timer)
            now.revealed = std::clamp(revealed, 0, pane.hidden);
        revealed -= pane.hidden;
        const auto before = drawn_.find(&pane);
        if (!wanted(pane) || (before != drawn_.end() && before->second == now))
            continue;
        const std::optional<Problem>& problem =
            (isBoard || !now.cursor ? pane : *firstBoard).problem;
        if (now.cursor && problem) {
            figures << viewOf(pane,
                              {*problem, Wording(problem->variant, names_), *now.cursor, options_},
                              now.tried);
        } else {
            figures << contentOf(pane, now.revealed,
                                 before == drawn_.end() ? std::nullopt
                                                        : std::optional(before->second.revealed));
        }
        drawn_[&pane] = now;
    }
    return figures;
}

QString PageFigures::textOf(const Phrase& phrase) const {
    return spoilers_.masked(phrase.prose(options_.language));
}

Figures PageFigures::viewOf(const Pane& pane, const RunMoment& run,
                            std::optional<Move> tried) const {
    switch (pane.kind) {
    case PaneKind::Tree: return {treeFigure(run, pane.showsCounts)};
    case PaneKind::Code: return {listingFigure(run)};
    case PaneKind::Stack: return {stackFigure(run, spoilers_)};
    case PaneKind::Output: return {outputFigure(run)};
    case PaneKind::Gray: return {grayFigure(run.cursor.position(), options_.language)};
    case PaneKind::Map: return hasMap(run.problem.puzzle()) ? Figures{mapFigure(run)} : Figures();
    default: break;
    }
    Phrase attempt =
        tried ? Phrase::tr("Trying to %1").with(run.wording.instruction(*tried)) : Phrase();
    if (names_ == PegNames::Circled)
        attempt = attempt.mapped([](const QString& text) { return inPrimaryWords(text); });
    const Figure board = boardFigure(page_, run.wording, run.problem.rules, run.cursor.position());
    return {captioned(captioned(board, textOf(pane.caption)), textOf(attempt))};
}

Figures PageFigures::contentOf(const Pane& pane, int revealed, std::optional<int> printed) const {
    const Revealed shown{pane, revealed, options_.language, spoilers_, isPlan_};
    const QString caption = textOf(pane.caption);
    std::optional<Figure> figure;
    switch (pane.kind) {
    case PaneKind::Pictures: return picturesOf(pane, revealed, printed);
    case PaneKind::Table: figure = cellsFigure(shown); break;
    case PaneKind::Bars: figure = barsFigure(shown); break;
    case PaneKind::Segments: figure = segmentsFigure(shown); break;
    case PaneKind::Picture:
        figure = pane.image.isEmpty() ? coverFigure(pane.picture) : photoFigure(pane.image);
        break;
    case PaneKind::List:
        figure = listFigure(shown);
        if (figure) {
            figure->draw = [caption, draw = figure->draw](qreal width) {
                return kept(paragraph(caption, {18, true, paper().muted}, width)) + draw(width);
            };
        }
        return figure ? Figures{*figure} : Figures();
    case PaneKind::Splits:
        if (pane.problem)
            figure = splitsFigure(shown, pane.problem->variant);
        break;
    case PaneKind::Parts: {
        const Problem toy = *resolve({.puzzle = "rings", .start = "001111111"});
        const auto parts = lesson::toyParts();
        figure = captioned(boardFigure(page_, Wording(toy.variant), toy.rules, toy.start),
                           textOf(listOf({parts.begin(), parts.begin() + revealed})));
        break;
    }
    case PaneKind::Title:
        if (isPlan_)
            figure = wordsFigure(textOf(pane.claim), headingStyle(), kItemWidth);
        break;
    case PaneKind::Timer:
        if (isPlan_) {
            const QString time = QString::asprintf("%d:%02d", pane.seconds / 60, pane.seconds % 60);
            figure = wordsFigure(textOf(Phrase::tr("Timer: %1").with(time)), bodyStyle(), 200);
        }
        break;
    default: break;
    }
    return figure ? Figures{captioned(*figure, caption)} : Figures();
}

Figures PageFigures::picturesOf(const Pane& pane, int revealed, std::optional<int> printed) const {
    if (!pane.problem)
        return {};
    const Wording wording(pane.problem->variant, names_);
    Figures figures;
    int hidden = 0;
    for (const lesson::Picture& picture : pane.pictures) {
        // How many things must be revealed for it to show.
        const int turn = picture.hidden ? ++hidden : 0;
        if (turn > revealed || turn <= printed.value_or(-1))
            continue;
        Figure figure = boardFigure(page_, wording, pane.problem->rules, picture.position);
        // One width keeps the pictures in columns.
        figure.most = figure.least *=
            pane.pictures.size() == 4 || pane.pictures.size() > 6 ? 0.75 : 1;
        figures << captioned(figure, textOf(picture.move ? picture.caption + QString(".  ") +
                                                               wording.move(*picture.move)
                                                         : picture.caption));
    }
    if (!printed && !figures.isEmpty() && !pane.caption.isEmpty()) {
        figures.prepend({kItemWidth, kItemWidth, [text = textOf(pane.caption)](qreal width) {
                             return kept(paragraph(text, {18, true, paper().muted}, width));
                         }});
    }
    return figures;
}

} // namespace hanoi
