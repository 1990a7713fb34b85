#include "lesson/step_reader.h"

namespace hanoi::lesson {
namespace {

constexpr int kMostPresses = 64; // That one step may take.
constexpr int kMostPlayed = 512;

Question readChoices(const Field& step) {
    Question question;
    for (const Field& choice : step["choices"].items(kFewestChoices, kMostChoices)) {
        choice.allow({"text", "why", "right"});
        question.answers.push_back({choice["text"].formula(kLongestChoice),
                                    choice["why"].formula(),
                                    choice["right"].flag(),
                                    {},
                                    choice.site().field});
    }
    if (std::ranges::count(question.answers, true, &Answer::right) != 1)
        step["choices"].fail(Phrase::tr("Exactly one choice must have \"right\": true."));
    return question;
}

Question readNumberQuestion(const Field& step) {
    Question question;
    question.typed = true;
    const auto add = [&](const Field& field, bool right) {
        const Count number = field["answer"].number();
        if (number < 0)
            field["answer"].fail(Phrase::tr("An answer cannot be negative."));
        if (step["answer"].isSound() &&
            std::ranges::count(question.answers, number, &Answer::number) > 0)
            field["answer"].fail(Phrase::tr("The question already has this answer."));
        question.answers.push_back(
            {number, field["why"].formula(), right, number, field["answer"].site().field});
    };
    add(step, true);
    for (const Field& wrong : step["wrong"].items(0, 6)) {
        wrong.allow({"answer", "why"});
        add(wrong, false);
    }
    question.hint = step["hint"].formula();
    return question;
}

std::optional<Move> refusedMove(const Cursor& cursor, const QString& written) {
    const Rules& rules = *cursor.recursion()->rules();
    const Position position = cursor.position();
    for (int piece = 1; piece <= rules.pieceCount(); ++piece) {
        for (int route = 0; route < rules.placeCount() * rules.placeCount(); ++route) {
            const Move move{piece, route / rules.placeCount(), route % rules.placeCount()};
            if (move.from != move.to && rules.format(move) == written.toUpper().toStdString() &&
                !rules.apply(position, move))
                return move;
        }
    }
    return std::nullopt;
}

// Goes on to the return of the largest call that a leap of so many moves has made as a whole, so
// that the board, the code and the stack show the block and not its last disc.
void leaveCalls(Cursor& cursor, const Count& moves) {
    for (Cursor next = cursor;
         next.stepIn() && next.event() == Cursor::Event::Return && next.callee()->moves <= moves;)
        cursor = next;
}

class StepReader {
public:
    StepReader(Page& page, const PanesRead& panes)
        : page_(page), beat_(page.beats.back()), said_(beat_.text),
          knowsBoards_(panes.boardsAreKnown), knowsHidden_(panes.hiddenAreKnown) {
        for (const Pane& pane : page.panes)
            hidden_ += pane.hidden;
    }

    void read(const Field& step) {
        const QStringList& actions = boardActions();
        const QStringList words = !step["ask"].exists() ? QStringList{"say", "ask"}
                                  : step["choices"].exists()
                                      ? QStringList{"ask", "choices"}
                                      : QStringList{"ask", "answer", "why", "wrong", "hint"};
        step.allow(words + actions + QStringList{"reveal"});
        leaveAnswer();
        ++beat_.step;
        if (step["say"].exists())
            beat_.text = said_ = step["say"].formula();
        if (step["ask"].exists())
            ask(step);
        if (step["reveal"].exists() && knowsHidden_) {
            beat_.revealed += step["reveal"].integer(1, hidden_ - beat_.revealed);
            knowsHidden_ = step["reveal"].isSound();
        }

        QStringList given = actions;
        given.removeIf([&](const QString& key) { return !step[key].exists(); });
        if (given.size() > 1)
            step[given.last()].fail(
                Phrase::tr("A step takes only one of: %1.").with(actions.join(", ")));
        else if (!given.isEmpty() && knowsBoards_ && cursors().empty())
            step[given.first()].fail(Phrase::tr("This step needs a board on the page."));
        if (given.isEmpty()) {
            press(step);
        } else if (knowsBoards_ && !cursors().empty()) {
            if (given.size() == 1)
                act(given.first(), step[given.first()]);
            knowsBoards_ = step[given.last()].isSound();
        }
    }

    void revealTheRest(const Field& steps) {
        leaveAnswer();
        while (steps.isSound() && beat_.revealed < hidden_) {
            ++beat_.revealed;
            press(steps);
        }
    }

private:
    std::vector<Cursor>& cursors() { return beat_.moment.cursors; }

    // An answer is never left standing under the next blank.
    void leaveAnswer() {
        if (beat_.question && !said_.isEmpty())
            beat_.text = said_;
        beat_.question.reset();
        beat_.answered = false;
    }

    void press(const Field& field) {
        if (++field.reading().beats > kMostBeats)
            field.fail(Phrase::tr("A lesson may take at most %1 presses.").with(kMostBeats));
        page_.beats.push_back(beat_);
        beat_.played = false;
    }

    void ask(const Field& step) {
        Question question = step["choices"].exists() ? readChoices(step) : readNumberQuestion(step);
        beat_.text = question.text = step["ask"].formula();
        beat_.question = static_cast<int>(page_.questions.size());
        beat_.answered = false;
        page_.questions.push_back(std::move(question));
        // A page without words of its own opens with its first question.
        if (page_.beats.size() == 1 && page_.beats.front().text.isEmpty())
            page_.beats.clear();
        press(step);
        beat_.answered = true;
    }

    void seek(const Count& move, bool leap) {
        for (Cursor& cursor : cursors()) {
            const Count before = cursor.movesMade();
            cursor.seek(std::min(move, cursor.recursion()->moves()));
            if (leap && move - before > 1)
                leaveCalls(cursor, move - before);
        }
    }

    void act(const QString& action, const Field& field) {
        if (action == "try") {
            beat_.moment.tried = refusedMove(cursors().front(), field.word());
            if (!beat_.moment.tried)
                field.fail(Phrase::tr(
                    "It must be a move that the rules refuse here, written like AC or -3."));
            press(field);
            return;
        }
        beat_.moment.tried.reset();
        beat_.moment.shown = true;
        if (action == "trace")
            trace(field);
        else
            move(action, field);
    }

    void trace(const Field& field) {
        for (int left = field.integer(1, kMostPresses); left > 0 && field.isSound(); --left) {
            if (!cursors().front().stepIn())
                field.fail(Phrase::tr("The recursion ends before that."));
            press(field);
        }
    }

    void move(const QString& action, const Field& field) {
        Count made = 0;
        Count last = 0;
        for (const Cursor& cursor : cursors()) {
            made = std::max(made, cursor.movesMade());
            last = std::max(last, cursor.recursion()->moves());
        }
        const int reach = action == "walk" ? kMostPresses : kMostPlayed;
        const Count furthest = action == "jump" ? last : std::min(last, made + reach);
        const bool toEnd = field.reading().version > 1 && field.is("end");
        const Count target =
            toEnd ? furthest : field.number(action == "jump" ? 0 : made + 1, furthest);
        if (toEnd && action == "walk" && made == last)
            press(field);
        for (Count next = action == "walk" ? made + 1 : target; next <= target && field.isSound();
             next += 1) {
            seek(next, action == "jump");
            beat_.played = action == "play";
            press(field);
        }
    }

    Page& page_;
    Beat beat_;
    Phrase said_; // The latest sentence that was no question.
    int hidden_ = 0;
    bool knowsBoards_;
    bool knowsHidden_;
};

// The board would otherwise mark the very piece that the class is asked to find.
void hideReasonsUntilAsked(std::vector<Beat>& beats) {
    for (auto beat = beats.rbegin(); beat != beats.rend(); ++beat) {
        const bool isAskedNext = beat != beats.rbegin() && std::prev(beat)->hidesReason &&
                                 std::prev(beat)->moment == beat->moment;
        beat->hidesReason =
            beat->moment.tried && ((beat->question && !beat->answered) || isAskedNext);
    }
}

} // namespace

const QStringList& boardActions() {
    static const QStringList actions{"jump", "play", "walk", "trace", "try"};
    return actions;
}

void readSteps(const Field& steps, Page& page, const PanesRead& panes) {
    StepReader reader(page, panes);
    for (const Field& step : steps.items(0, kMostSteps)) {
        if (!steps.reading().isOver)
            reader.read(step);
    }
    reader.revealTheRest(steps);
    hideReasonsUntilAsked(page.beats);
}

} // namespace hanoi::lesson
