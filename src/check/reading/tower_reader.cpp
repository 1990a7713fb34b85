#include "check/reading/move_shapes.h"
#include "check/reading/peg_names.h"
#include "check/reading/printed_positions.h"
#include "check/reading/readers.h"
#include "check/reading/runs.h"
#include "text/numbers.h"

#include <map>

namespace hanoi::check {
namespace {

using Role = ShapeUse::Role;

QStringList plainNames(QStringList names) {
    for (QString& name : names)
        name = halfWidth(name).trimmed().toLower();
    return names;
}

Lexicon lexiconWith(const QStringList& pegNames) {
    Lexicon lexicon = towerLexicon();
    for (const QString& name : plainNames(pegNames))
        lexicon.insert(name, Kind::Name);
    return lexicon;
}

class TowerReader {
public:
    TowerReader(const SourceText& text, const Setting& setting, const Choices& choices)
        : text_(text), setting_(setting), given_(choices),
          words_(lexiconWith(choices.pegNames), false), positions_(setting) {}

    ReadingResult read(const Progress& progress) {
        for (int line = 1; line <= text_.lineCount(); ++line) {
            std::vector<Token>& tokens = words_.split(text_.bytesOf(line));
            // "n = 3" is a size, and not a peg called n that holds disc 3.
            if (tokens.size() != 3 || tokens[0].kind != Kind::Name ||
                words_.word(tokens[0].value) != "n")
                positions_.takeFrom(line, tokens);
            records_.addLine(line, tokens);
            if (records_.isProse())
                return noMovesFound();
            if (!carryOn(progress, line, text_))
                return cancelled();
        }
        shapes_ = sortShapes(records_.shapes(), words_, setting_.places(), given_.discToPeg);
        const std::size_t written =
            shapes_.main == kUnsaid ? 0 : records_.shapes()[shapes_.main].count;
        if (positions_.count() > 1 && positions_.count() > 4 * written)
            return positions_.reading(given_);
        if (written == 0)
            return noMovesFound();
        if (auto error = gatherMoves())
            return *error;
        if (namesSides())
            return followSides(finish());
        if (auto error = placePegs())
            return *error;
        return finish();
    }

private:
    const Layout& mainLayout() const { return shapes_.uses[shapes_.main].layout; }

    QString nameOf(std::uint32_t value) const {
        return mainLayout().pegsAreNumbers ? QString::number(value) : words_.word(value);
    }

    // Pegs are numbered as they appear, until all of their names are known.
    std::int8_t pegFor(std::uint32_t value, int line) {
        const auto at = std::ranges::find(pegs_, value) - pegs_.begin();
        if (at == std::ssize(pegs_)) {
            pegs_.push_back(value);
            newestPegLine_ = line;
        }
        return static_cast<std::int8_t>(at);
    }

    std::optional<Phrase> gatherMoves() {
        const bool turned =
            given_.sourceFirst && *given_.sourceFirst != (mainLayout().from < mainLayout().to);
        std::vector<int> taken(records_.shapes().size());
        std::size_t others = 0;
        splitter_.moves().reserve(records_.inOrder().size());
        for (const Record& record : records_.inOrder()) {
            const ShapeUse& use = shapes_.uses[record.shape];
            const int index = taken[record.shape]++;
            if (use.role == Role::Broken)
                return unclearLine(text_, record.line);
            if (use.role == Role::Stray && reading_.strayLine == 0)
                reading_.strayLine = record.line;
            if (use.isHeading &&
                (use.role != Role::Move || records_.shapes()[record.shape].count * 4 <
                                               records_.shapes()[shapes_.main].count + 4))
                splitter_.noteGap(Gap::Heading);
            if (use.role == Role::Other || (use.role == Role::Stray && given_.strayLines != true)) {
                others += use.isHeading ? 0 : 1;
                continue;
            }
            const auto value = [&](int field) {
                return records_.shapes()[record.shape].value(index, field);
            };
            const Layout& layout = use.layout;
            ListedMove move{record.line};
            if (layout.from != kUnsaid)
                move.from = pegFor(value(layout.from), record.line);
            move.to = pegFor(value(layout.to), record.line);
            if (turned && layout.from != kUnsaid)
                std::swap(move.from, move.to);
            if (layout.label != kUnsaid && (given_.useLabels != false || layout.from == kUnsaid))
                move.label = static_cast<int>(value(layout.label));
            if (layout.step != kUnsaid)
                splitter_.noteStep(value(layout.step));
            splitter_.add(move);
            if (std::ssize(pegs_) > setting_.places())
                return tooManyPegs();
        }
        // A sentence or two about moving a disc, in a page of other things, is no list.
        constexpr std::size_t kOthersPerMove = 6;
        if (splitter_.moves().size() < 3 && others > kOthersPerMove * splitter_.moves().size())
            return noMovesFound();
        return std::nullopt;
    }

    QStringList namesSeen() const {
        QStringList seen;
        for (const std::uint32_t value : pegs_)
            seen.append(nameOf(value));
        return seen;
    }

    static QStringList shown(QStringList names) {
        for (QString& name : names)
            name = name.size() == 1 ? name.toUpper() : name;
        return names;
    }

    Phrase listOfNames() const {
        const QStringList names = shown(namesSeen());
        return listOf({names.begin(), names.end()});
    }

    Phrase tooManyPegs() const {
        return Phrase::
            tr("By line %1 the list has named the pegs %2, but this puzzle has %3. Check that line, or choose a puzzle with more pegs.")
                .with(newestPegLine_, listOfNames(), setting_.places());
    }

    std::optional<Phrase> placePegs() {
        const QStringList seen = namesSeen();
        const QStringList order = given_.pegNames.isEmpty()
                                      ? pegsInOrder(seen, setting_.places()).value_or(QStringList())
                                      : plainNames(given_.pegNames).mid(0, setting_.places());
        std::array<std::int8_t, kMaxPegs> places{};
        for (qsizetype peg = 0; peg < seen.size(); ++peg) {
            places[peg] = static_cast<std::int8_t>(order.indexOf(seen[peg]));
            if (places[peg] < 0)
                return Phrase::
                    tr("The pegs seem to be called %1, and their order on the board is not known.")
                        .with(listOfNames());
        }
        for (ListedMove& move : splitter_.moves()) {
            if (move.from != kUnsaid)
                move.from = places[move.from];
            move.to = places[move.to];
        }
        reading_.choices.pegNames = shown(order);
        return std::nullopt;
    }

    // "1 left, 2 right": with no middle among them, these are ways to go and not pegs.
    bool namesSides() const {
        return mainLayout().from == kUnsaid && given_.pegNames.isEmpty() &&
               setting_.frame.isWhole() && std::ranges::all_of(namesSeen(), sideOfName);
    }

    Reading followSides(Reading reading) const {
        reading.notation = Notation::DiscToSide;
        const int places = setting_.places();
        const QStringList names = namesSeen();
        for (MoveList& run : reading.runs) {
            std::map<int, int> pegOfDisc;
            for (ListedMove& move : run.moves) {
                int& peg = pegOfDisc.try_emplace(move.label, setting_.frame.start.placeOf(1))
                               .first->second;
                peg = (peg + sideOfName(names[move.to]) + places) % places;
                move.to = static_cast<std::int8_t>(peg);
            }
        }
        return reading;
    }

    Reading finish() {
        const Layout& layout = mainLayout();
        const bool discToPeg = layout.from == kUnsaid;
        reading_.notation = discToPeg ? Notation::DiscToPeg : Notation::PegToPeg;
        reading_.choices.discToPeg = discToPeg;
        if (!discToPeg)
            reading_.choices.sourceFirst = given_.sourceFirst.value_or(layout.from < layout.to);
        reading_.runs = splitter_.split(setting_);
        for (MoveList& run : reading_.runs)
            run.labelsBind = discToPeg;
        settleNumbering(reading_, setting_, given_);
        if (layout.couldBeDiscToPeg)
            reading_.rivals.emplace_back(given_).discToPeg = true;
        if (reading_.strayLine != 0) {
            reading_.choices.strayLines = given_.strayLines.value_or(false);
            if (!given_.strayLines)
                reading_.rivals.emplace_back(given_).strayLines = true;
        }
        return std::move(reading_);
    }

    const SourceText& text_;
    const Setting& setting_;
    const Choices& given_;
    Tokenizer words_;
    PrintedPositions positions_;
    Records records_;
    ShapeUses shapes_;
    RunSplitter splitter_;
    std::vector<std::uint32_t> pegs_;
    int newestPegLine_ = 0;
    Reading reading_;
};

} // namespace

ReadingResult readTowers(const SourceText& text, const Setting& setting, const Choices& choices,
                         const Progress& progress) {
    return TowerReader(text, setting, choices).read(progress);
}

} // namespace hanoi::check
