#pragma once

#include "lesson/editing/flaws.h"
#include "lesson/lesson.h"

namespace hanoi::lesson {

// A page of a draft as the editor shows it. It has a beat for each of its sentences and questions,
// in which nothing is hidden. What has a fault is shown as nearly as it can be.
struct Proof {
    Page page;
    Moment start; // Where its boards begin.
    std::vector<Flaw> flaws;

    // The last beat that is not after this step.
    int beatAt(int step) const;
    // Where the words of a beat are written.
    QString sentenceOf(int beat) const;
};

Proof proofOf(const QJsonObject& content, int page);

} // namespace hanoi::lesson
