#pragma once

#include "core/recursion/cursor.h"
#include "saving/attempt_format.h"
#include "session/recent_work.h"
#include "text/numbers.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <bit>

namespace hanoi {

// Knows all the work that there is, and notices a piece that no piece carries on.
class WorkLedger {
public:
    // `typing` says whether the last thing done could have taken letters out of a text.
    QString lossIn(const RecentWork& recent, bool typing) {
        std::vector<Work> now = recent.inHand();
        QHash<QString, int> listed;
        for (const RecentWork::Entry& entry : recent.entries()) {
            now.push_back(entry.stored.work);
            ++listed[entry.stored.work.mode];
        }
        const std::vector<Work> before = std::exchange(known_, now);
        for (std::size_t index = 0; index < before.size(); ++index) {
            const Work& old = before[index];
            const auto isSame = [&](const Work& work) { return work.content == old.content; };
            const auto goesOn = [&](const Work& work) {
                return work.mode == old.mode &&
                       carriesOn(old.mode, old.content, work.content, typing);
            };
            const bool rubbedOut = typing && old.content["text"].toString().trimmed().size() == 1;
            const bool mayAgeOut =
                index >= inHand_ && listed[old.mode] >= RecentWork::kMostForEachMode;
            // All that the last answer to a level's questions leaves is its stars.
            const bool mayBeAnswered =
                index < inHand_ && old.mode == "levels" && !old.content.contains("game");
            const bool wasTakenBack = index < inHand_ && old.mode == "play" &&
                                      old.content["made"] == 0 &&
                                      attemptIn(old.content)->moves.size() <= 3;
            if (!mayAgeOut && !rubbedOut && !wasTakenBack && !mayBeAnswered &&
                std::ranges::none_of(now, isSame) && std::ranges::none_of(now, goesOn))
                return "lost: " + QJsonDocument(old.content).toJson(QJsonDocument::Compact);
        }
        inHand_ = now.size() - recent.entries().size();
        for (const Work& work : now)
            modes_.insert(work.mode);
        return {};
    }

    // Those that have had any work.
    const QSet<QString>& modes() const { return modes_; }

private:
    // Up to three moves may be taken back and played otherwise. "Show me" drops them as it begins.
    static bool sameGame(const QJsonObject& old, const QJsonObject& next) {
        const SavedAttempt before = *attemptIn(old);
        const SavedAttempt after = *attemptIn(next);
        const auto parted = std::ranges::mismatch(before.moves, after.moves).in1;
        const auto kept = parted - before.moves.begin();
        return before.part() == after.part() &&
               (parted == before.moves.end() ||
                (before.moves.end() - parted <= 3 &&
                 (kept < std::ssize(after.moves) || kept >= before.made)));
    }

    static Position toyIn(const QJsonObject& content) {
        Cursor cursor(solve(*problemIn(content)));
        cursor.seek(readCount(content["made"].toString()).value_or(0));
        return cursor.position();
    }

    static bool carriesOn(const QString& mode, const QJsonObject& old, const QJsonObject& next,
                          bool typing) {
        if (mode == "play")
            return sameGame(old, next);
        if (mode == "duel")
            return sameGame(old["left"].toObject(), next["left"].toObject()) &&
                   sameGame(old["right"].toObject(), next["right"].toObject());
        if (mode == "levels")
            return old["pupil"] == next["pupil"] && old["level"] == next["level"] &&
                   (next["round"].toInt() > old["round"].toInt() ||
                    (next["round"] == old["round"] &&
                     (!old.contains("game") ||
                      (next.contains("game") &&
                       sameGame(old["game"].toObject(), next["game"].toObject())))));
        if (mode == "guide")
            return toyIn(old).pieceCount() == toyIn(next).pieceCount() &&
                   std::popcount(toyIn(old).ringBits() ^ toyIn(next).ringBits()) <= 2;
        if (mode == "build") {
            int changed = 0;
            for (int blank = 0; blank < old["blanks"].toArray().size(); ++blank)
                changed += old["blanks"][blank] != next["blanks"][blank] ? 1 : 0;
            return changed <= 2; // In the first call, to choose one peg swaps two.
        }
        if (mode == "program")
            return old["program"] == next["program"] ||
                   (typing &&
                    next["program"].toString().size() >= old["program"].toString().size() - 20);
        if (!old.contains("text"))
            return old["folder"] == next["folder"];
        return typing && next.contains("text") &&
               next["text"].toString().size() >= old["text"].toString().size() - 20;
    }

    std::vector<Work> known_;
    std::size_t inHand_ = 0; // How many of them, from the front.
    QSet<QString> modes_;
};

} // namespace hanoi
