#pragma once

#include "check/checker.h"

namespace hanoi::check {

// One row of a class's table. It keeps no text or moves: check its file again to replay it.
struct Mark {
    QString file;
    int run = 1; // Counted from 1.
    int runs = 1;
    std::optional<Judgement> judgement; // None if the file is unreadable.
    Phrase feedback;
    Phrase reading;
    std::vector<int> skipped;

    Verdict verdict() const { return judgement ? judgement->verdict : Verdict::Unreadable; }
    // The number of the first illegal move or wrong label, or else of the first detour.
    std::optional<std::size_t> firstMistake() const;
};

std::vector<Mark> marksOf(const QString& file, const Report& report);

// The files themselves, and all that is in the folders and below them but for hidden files and
// the litter of Office and Windows. Within a folder, 2.txt comes before 10.txt.
QStringList filesIn(const QStringList& paths);

// Hands over each mark as it is made. False if it was cancelled.
bool markFiles(Checker& checker, const QStringList& files, const std::function<void(Mark)>& take,
               const Choices& choices = {}, const Progress& progress = {});

struct MistakeGroup {
    Phrase summary;
    std::vector<std::size_t> marks; // Indices.
};

// The marks with the same bug, or else the same fault at the same move: the commonest first.
std::vector<MistakeGroup> groupMistakes(const std::vector<Mark>& marks);

} // namespace hanoi::check
