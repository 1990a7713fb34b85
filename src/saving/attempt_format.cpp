#include "saving/attempt_format.h"

#include "core/position_reader.h"
#include "files/encoding.h"
#include "text/numbers.h"
#include "text/objections.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace hanoi {
namespace {

constexpr auto kFormat = "hanoi-lab-attempt";
constexpr int kMostHints = std::numeric_limits<int>::max() / 2;

struct RequestKey {
    const char* key;
    Request::Field Request::*field;
    bool isNumber = false;
    bool isNeeded = false;
};

constexpr std::array kRequestKeys{RequestKey{"puzzle", &Request::puzzle, false, true},
                                  RequestKey{"n", &Request::size, true, true},
                                  RequestKey{"pegs", &Request::pegs, true},
                                  RequestKey{"method", &Request::method},
                                  RequestKey{"split", &Request::split, true},
                                  RequestKey{"start", &Request::start},
                                  RequestKey{"goal", &Request::goal}};

Phrase tooManyMoves() {
    return Phrase::tr("A saved attempt holds at most %1 moves.").with(Count(kMostSavedMoves));
}

QString textOf(const Rules& rules, const std::vector<Move>& moves) {
    QStringList words;
    for (const Move move : moves)
        words.append(QString::fromStdString(rules.format(move)));
    return words.join(u' ');
}

// The move that `AC`, `-3` or `+1&2` stands for.
std::optional<Move> moveIn(const QString& word, const Problem& problem) {
    const std::string text = word.toUpper().toStdString();
    if (text.size() < 2)
        return std::nullopt;
    const Move move = problem.board().moveIn(text);
    const auto [lowest, highest] = std::minmax(move.from, move.to);
    if (lowest < 0 || highest >= problem.variant.places || problem.rules->format(move) != text)
        return std::nullopt;
    return move;
}

// Reads the fields in turn, and keeps the first fault that it meets.
class AttemptReader {
public:
    Result<Problem, Phrase> readProblem(const QJsonObject& file) {
        const Request request = requestIn(file);
        const auto whole = resolve(request);
        if (!whole)
            fail(explain(whole.error()));
        if (!fault_.isEmpty())
            return fault_;
        return *whole;
    }

    Result<SavedAttempt, Phrase> read(const QJsonObject& file) {
        const auto whole = readProblem(file);
        if (!whole)
            return whole.error();
        SavedAttempt attempt{*whole, whole->start, whole->goal};
        if (file.contains("part"))
            readPart(file["part"].toObject(), attempt);
        attempt.moves = moves(file, "moves", attempt);
        attempt.made = number(file, "made", static_cast<int>(attempt.moves.size()));
        attempt.hints = number(file, "hints", kMostHints);
        attempt.name = file.contains("name") ? text(file, "name").simplified() : QString();
        if (attempt.name.size() > kLongestName)
            fail(Phrase::tr("The name is longer than %1 characters.").with(kLongestName));
        if (!fault_.isEmpty())
            return fault_;
        return attempt;
    }

private:
    void fail(const Phrase& fault) {
        if (fault_.isEmpty())
            fault_ = fault;
    }

    QString text(const QJsonObject& object, const char* key) {
        if (!object[key].isString())
            fail(Phrase::tr("\"%1\" is missing or is not text.").with(QString(key)));
        return object[key].toString();
    }

    int number(const QJsonObject& object, const char* key, int highest) {
        const int value = object[key].toInt(-1);
        if (value < 0 || value > highest)
            fail(Phrase::tr("\"%1\" must be a whole number from 0 to %2.")
                     .with(QString(key), highest));
        return value;
    }

    Request requestIn(const QJsonObject& file) {
        Request request;
        for (const auto& [key, field, isNumber, isNeeded] : kRequestKeys) {
            if (isNeeded || file.contains(key))
                request.*field = isNumber ? std::to_string(number(file, key, kMaxSize))
                                          : text(file, key).toStdString();
        }
        return request;
    }

    Position position(const QJsonObject& part, const char* key, const Problem& whole) {
        const std::string typed = text(part, key).toStdString();
        const auto placement = readPlacement(whole.puzzle(), whole.variant.places, typed);
        if (!placement) {
            fail(explain(placement.error()));
            return whole.start;
        }
        const Position found = positionOf(*placement, whole.start.pieceCount());
        if (found.pieceCount() == whole.start.pieceCount())
            return found;
        fail(explain(RequestError{RequestError::Kind::SizeMismatch, typed, found.pieceCount(),
                                  whole.start.pieceCount(), &whole.puzzle()}));
        return whole.start;
    }

    void readPart(const QJsonObject& part, SavedAttempt& attempt) {
        const Problem& whole = attempt.whole;
        attempt.start = position(part, "start", whole);
        attempt.goal = position(part, "goal", whole);
        if (whole.puzzle().goalIsWhole && attempt.goal != whole.goal)
            fail(Phrase::tr("In this puzzle a part must have the goal of the whole."));
        if (!part.contains("left"))
            return;
        constexpr qsizetype kMostDigits = 40;
        const QString digits = text(part, "left");
        const auto left = digits.size() <= kMostDigits ? readCount(digits) : std::nullopt;
        if (!left)
            fail(Phrase::tr("%1 is not a number of moves.").with(quoted(digits)));
        attempt.way = KnownWay{moves(part, "back", attempt), left.value_or(0)};
    }

    std::vector<Move> moves(const QJsonObject& object, const char* key,
                            const SavedAttempt& attempt) {
        const QString words = text(object, key).simplified();
        if (words.count(u' ') >= kMostSavedMoves) {
            fail(tooManyMoves());
            return {};
        }
        const QStringList list = words.split(u' ', Qt::SkipEmptyParts);
        std::vector<Move> made;
        const auto number = [&] { return static_cast<int>(made.size()) + 1; };
        const auto next = [&]() -> std::optional<Move> {
            if (number() > list.size())
                return std::nullopt;
            const QString& word = list[number() - 1];
            const auto move = moveIn(word, attempt.whole);
            if (!move)
                fail(Phrase::tr("Move %1, %2, is not a move of this puzzle.")
                         .with(number(), quoted(word)));
            return move;
        };
        Position position = attempt.start;
        if (const auto refusal = makeMoves(*attempt.whole.rules, position, next,
                                           [&](Move move) { made.push_back(move); }))
            fail(Phrase::tr("Its move %1 breaks the rules.")
                     .with(number())
                     .then(explain(Wording(attempt.whole.variant), *refusal)));
        return made;
    }

    Phrase fault_;
};

Phrase damaged(const Phrase& how) {
    return Phrase::tr("The saved attempt is damaged.").then(how);
}

} // namespace

QJsonObject jsonOf(const Problem& problem) {
    QJsonObject file;
    const Request request = requestFor(problem);
    for (const RequestKey& each : kRequestKeys) {
        if (const Request::Field& field = request.*each.field) {
            const QString value = QString::fromStdString(*field);
            file[each.key] = each.isNumber ? QJsonValue(value.toInt()) : QJsonValue(value);
        }
    }
    return file;
}

Result<Problem, Phrase> problemIn(const QJsonObject& object) {
    return AttemptReader().readProblem(object);
}

Result<QJsonObject, Phrase> jsonOf(const SavedAttempt& attempt) {
    const std::size_t back = attempt.way ? attempt.way->back.size() : 0;
    if (std::max(attempt.moves.size(), back) > kMostSavedMoves)
        return tooManyMoves();
    const Rules& rules = *attempt.whole.rules;
    QJsonObject file = jsonOf(attempt.whole);
    file["format"] = kFormat;
    file["version"] = kAttemptVersion;
    file["moves"] = textOf(rules, attempt.moves);
    file["made"] = attempt.made;
    file["hints"] = std::min(attempt.hints, kMostHints);
    if (const QString name = attempt.name.simplified().left(kLongestName); !name.isEmpty())
        file["name"] = name;
    if (attempt.isPartial() || attempt.way) {
        QJsonObject part{{"start", QString::fromStdString(rules.format(attempt.start))},
                         {"goal", QString::fromStdString(rules.format(attempt.goal))}};
        if (attempt.way) {
            part["back"] = textOf(rules, attempt.way->back);
            part["left"] = decimal(attempt.way->left);
        }
        file["part"] = part;
    }
    return file;
}

Result<QByteArray, Phrase> encodeAttempt(const SavedAttempt& attempt) {
    const auto file = jsonOf(attempt);
    if (!file)
        return file.error();
    return QJsonDocument(*file).toJson();
}

Result<SavedAttempt, Phrase> decodeAttempt(const QByteArray& bytes) {
    if (bytes.size() > qsizetype{kMostAttemptMegabytes} << 20)
        return Phrase::tr("A saved attempt is at most %1 MB.").with(kMostAttemptMegabytes);
    // Mail and chat programs turn indents into spaces that do not break.
    const QByteArray utf8 = toUtf8(bytes).value_or(bytes).replace("\xc2\xa0", " ");
    QJsonParseError error{};
    const QJsonObject file = QJsonDocument::fromJson(utf8, &error).object();
    if (error.error != QJsonParseError::NoError)
        return damaged(Phrase::tr("It is cut short or is not JSON, at line %1.")
                           .with(static_cast<int>(utf8.left(error.offset).count('\n')) + 1));
    return attemptIn(file);
}

Result<SavedAttempt, Phrase> attemptIn(const QJsonObject& file) {
    if (file["format"].toString() != kFormat)
        return Phrase::tr("This is not an attempt saved by Hanoi Lab.");
    const int version = file["version"].toInt();
    if (version < 1)
        return damaged(Phrase::tr("It does not say its version."));
    if (version > kAttemptVersion)
        return Phrase::
            tr("It was saved by a newer Hanoi Lab, in format %1. This one reads up to format %2.")
                .with(version, kAttemptVersion);
    auto attempt = AttemptReader().read(file);
    if (!attempt)
        return damaged(attempt.error());
    return attempt;
}

bool claimsToBeAttempt(const QByteArray& bytes) {
    return bytes.size() <= qsizetype{kMostAttemptMegabytes} << 20 &&
           toUtf8(bytes).value_or(bytes).contains('"' + QByteArray(kFormat) + '"');
}

} // namespace hanoi
