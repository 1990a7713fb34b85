#include "check/reading/printed_positions.h"
#include "check/reading/shape.h"
#include "text/numbers.h"

namespace hanoi::check {
namespace {

using Error = std::optional<Phrase>;

// The line of "to, from" or "target, source" above rows whose pegs are not called so, and its
// order.
struct ColumnHeading {
    int line = 0;
    bool sourceFirst = true;
};

ColumnHeading columnHeadingIn(const Input& in) {
    static const Pattern heading(
        "^ (?!.* (?:Word|Arrow|(?!Role) Value)) .* "
        "(?: (To|Target) .* (?:From|Source) | (?:From|Source) .* (?:To|Target) )");
    ColumnHeading found;
    for (int line = 1; line <= std::min(in.text.lineCount(), 20); ++line) {
        const Tokens tokens = in.split(line);
        if (found.line != 0 && std::ranges::any_of(tokens, &Token::isRole))
            return {};
        if (const auto groups = heading.find(tokens); !groups.empty() && line < in.text.lineCount())
            found = {line, groups.size() == 1};
    }
    return found;
}

class TowerReader {
public:
    explicit TowerReader(const Input& in) : in_(in) {}

    // The first pass learns the shapes and the second reads them, so no record need be kept.
    ReadingResult read() {
        for (int line = 1; in_.goesOn(line) && !records_.isProse(); ++line) {
            for (const auto& [shape, record] : recordsOn(line))
                shape->note(line, record);
        }
        for (Shape& shape : records_.shapes)
            shape.layout = layoutOf(shape, places_, given_.discToPeg);
        const Shape* main = records_.isProse() ? nullptr : sortShapes(records_.shapes);
        constexpr int kPositionsPerRemark = 4;
        if (positions_.count > (main != nullptr ? kPositionsPerRemark * main->count : 1))
            return positions_.reading();
        if (main == nullptr)
            return noMovesFound();

        moves_.reserve(std::max(main->count, in_.text.lineCount()));
        for (int line = 1; in_.goesOn(line); ++line) {
            for (const auto& [shape, record] : recordsOn(line)) {
                if (auto error = take(*shape, record, line))
                    return *error;
            }
        }
        return finish(*main->layout);
    }

private:
    const Records::Cut& recordsOn(int line) {
        std::vector<Token>& tokens = in_.split(line);
        positions_.takeFrom(line, tokens);
        in_.words.markCaptions();
        return records_.cut(line == heading_.line ? Tokens() : tokens);
    }

    Error take(const Shape& shape, Tokens record, int line) {
        if (shape.use == Use::Broken)
            return unclearLine(in_.text, line);
        if (shape.isHeading)
            runs_.headings.insert(moves_.size());
        bool isMove = shape.use >= Use::Likely;
        if (shape.use != Use::Move && shape.use != Use::Other) {
            isMove = shape.layout && given_.strayLines.value_or(isMove);
            reading_.doubtfulLines.push_back(line);
            choices_.strayLines = choices_.strayLines.value_or(isMove);
        }
        return isMove ? addMove(*shape.layout, record, line) : Error();
    }

    Error addMove(const Layout& layout, Tokens record, int line) {
        if (layout.step != kUnsaid && !runs_.noteStep(valueAt(record, layout.step).value, line))
            return Phrase::
                tr("The step numbers on line %1 do not follow each other. If the moves are in columns, write them in one.")
                    .with(line);
        ListedMove move{line};
        const Token to = valueAt(record, layout.to);
        if (layout.from != kUnsaid) {
            const Token from = valueAt(record, layout.from);
            if (beginsOtherPegs(from, to) && !placePegs())
                runs_.cuts.insert(moves_.size());
            move.from = indexOf(from);
        }
        move.to = indexOf(to);
        if (layout.label != kUnsaid && (given_.useLabels != false || layout.from == kUnsaid))
            move.label = labelFor(valueAt(record, layout.label).value);
        moves_.push_back(move);
        if (names_.size() <= places_)
            return std::nullopt;
        return Phrase::
            tr("By line %1 the list has named the pegs %2, but this puzzle has %3. Check that line, or choose a puzzle with more pegs.")
                .with(line, listOf({names_.begin(), names_.end()}), places_);
    }

    // Pegs are numbered as they appear, until all of their names are known.
    std::int8_t indexOf(const Token& peg) {
        if (!pegs_.contains(peg)) {
            pegs_.append(peg);
            names_.append(in_.words.nameOf(peg));
        }
        return static_cast<std::int8_t>(pegs_.indexOf(peg));
    }

    // Two new names at once, of another family, are those of another run.
    bool beginsOtherPegs(const Token& from, const Token& to) const {
        if (pegs_.contains(from) || pegs_.contains(to))
            return false;
        const QStringList names{in_.words.nameOf(from), in_.words.nameOf(to)};
        return given_.pegNames.isEmpty() && !pegsInOrder(names, places_).isEmpty() &&
               pegsInOrder(names_ + names, places_).isEmpty();
    }

    // Gives the moves since the names last changed their places on the board.
    Error placePegs() {
        QStringList order = given_.pegNames.isEmpty() ? pegsInOrder(names_, places_)
                                                      : given_.pegNames.mid(0, places_);
        for (QString& name : order)
            name = pegName(name);
        std::vector<std::int8_t> places;
        for (const QString& name : names_) {
            if (places.emplace_back(order.indexOf(name)) < 0)
                return Phrase::
                    tr("The pegs seem to be called %1, and their order on the board is not known.")
                        .with(listOf({names_.begin(), names_.end()}));
        }
        for (; placed_ < moves_.size(); ++placed_) {
            ListedMove& move = moves_[placed_];
            move.from = move.from == kUnsaid ? move.from : places[move.from];
            move.to = places[move.to];
        }
        if (choices_.pegNames.isEmpty())
            choices_.pegNames = order;
        pegs_.clear();
        names_.clear();
        return std::nullopt;
    }

    ReadingResult finish(const Layout& layout) {
        const bool discToPeg = layout.from == kUnsaid;
        // "1 left, 2 right": with no middle among them, these are ways to go and not pegs.
        const bool namesSides = discToPeg && given_.pegNames.isEmpty() &&
                                in_.setting.frame.isWhole() &&
                                std::ranges::all_of(names_, sideOfName);
        if (auto error = namesSides ? Error() : placePegs())
            return *error;
        const bool isFirst = layout.from < layout.to;
        if (discToPeg)
            reading_.notation = namesSides ? Notation::DiscToSide : Notation::DiscToPeg;
        else
            choices_.sourceFirst =
                given_.sourceFirst.value_or(isFirst && (!layout.isAssumed || heading_.sourceFirst));
        if (choices_.sourceFirst == !isFirst) {
            for (ListedMove& move : moves_)
                move = {move.line, move.label, move.to, move.from};
        }
        choices_.discToPeg = discToPeg;
        reading_.isAssumed = layout.isAssumed && (discToPeg || heading_.line == 0);
        reading_.runs = runs_.split(in_.setting);
        for (MoveList& run : reading_.runs) {
            run.labelsBind = discToPeg;
            if (namesSides)
                followSides(run);
        }
        if (layout.couldBeDiscToPeg)
            reading_.rivals.emplace_back(given_).discToPeg = true;
        if (!given_.strayLines && std::ranges::count(records_.shapes, Use::Stray, &Shape::use) > 0)
            reading_.rivals.emplace_back(given_).strayLines = true;
        return std::move(reading_);
    }

    void followSides(MoveList& run) const {
        QHash<int, int> steps; // How far each disc has gone round.
        for (ListedMove& move : run.moves) {
            steps[move.label] += places_ + sideOfName(names_[move.to]);
            move.to = (in_.setting.frame.start.placeOf(1) + steps[move.label]) % places_;
        }
    }

    const Input& in_;
    const Choices& given_ = in_.given;
    const int places_ = in_.setting.places();
    ColumnHeading heading_ = columnHeadingIn(in_);
    PrintedPositions positions_{in_.setting.frame};
    Records records_;
    RunSplitter runs_;
    std::vector<ListedMove>& moves_ = runs_.moves;
    QList<Token> pegs_;
    QStringList names_;
    std::size_t placed_ = 0; // The moves whose pegs have their places.
    Reading reading_;
    Choices& choices_ = reading_.choices;
};

} // namespace

ReadingResult readTowers(const Input& input) {
    return TowerReader(input).read();
}

} // namespace hanoi::check
