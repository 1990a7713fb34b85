#include "lesson/editing/proof.h"

#include "lesson/compiler.h"
#include "lesson/editing/field_path.h"

namespace hanoi::lesson {
namespace {

void uncover(Pane& pane) {
    pane.playable = false;
    for (auto& row : pane.rows) {
        for (Cell& cell : row)
            cell.hidden = false;
    }
    for (Picture& picture : pane.pictures)
        picture.hidden = false;
    for (Bar& bar : pane.bars)
        bar.hidden = false;
}

std::vector<Beat> beatsWithWords(const std::vector<Beat>& all, const QJsonObject& page) {
    std::vector<Beat> beats;
    for (Beat beat : all) {
        const QJsonObject step = valueAt(page, itemOf("steps", beat.step)).toObject();
        const bool hasWords = step.contains("say") || step.contains("ask");
        if (!beats.empty() && (!hasWords || beat.step == beats.back().step))
            continue;
        beat.revealed = 0;
        beat.played = false;
        beat.answered = beat.question.has_value();
        beats.push_back(std::move(beat));
    }
    return beats;
}

} // namespace

int Proof::beatAt(int step) const {
    const auto reached =
        std::ranges::count_if(page.beats, [step](const Beat& beat) { return beat.step <= step; });
    return std::max(0, static_cast<int>(reached) - 1);
}

QString Proof::sentenceOf(int beat) const {
    const Beat& shown = page.beats.at(beat);
    return shown.step == 0 ? "text"
                           : itemOf("steps", shown.step) + (shown.question ? ".ask" : ".say");
}

Proof proofOf(const QJsonObject& content, int page) {
    constexpr int kMostMends = 200;
    Proof proof;
    CompiledPage compiled = compilePage(content, page);
    for (const Fault& fault : compiled.faults)
        proof.flaws.push_back(flawOf(content, fault));
    QJsonObject sound = content;
    for (int mends = 1; !compiled.faults.empty(); ++mends) {
        sound = mends < kMostMends ? mended(sound, compiled.faults.front().site, true)
                                   : withValue(sound, pathOf({page}), QJsonObject{{"title", ""}});
        compiled = compilePage(sound, page);
    }
    proof.page = std::move(compiled.page);
    proof.start = proof.page.beats.front().moment;
    proof.page.beats = beatsWithWords(proof.page.beats, valueAt(sound, pathOf({page})).toObject());
    for (Pane& pane : proof.page.panes) {
        uncover(pane);
        // What stands in for a broken pane has no words of hers.
        if (pane.kind == PaneKind::List &&
            valueAt(sound, pathOf({page, pane.field + ".type"})) !=
                valueAt(content, pathOf({page, pane.field + ".type"})))
            pane.rows.front().front().field.clear();
    }
    return proof;
}

} // namespace hanoi::lesson
