#include "layout/tree_words.h"

#include "text/call_text.h"
#include "text/numbers.h"

namespace hanoi {
namespace {

// The most discs, and the most rings, that can be counted at a glance in a small pile.
constexpr int kCountableDiscs = 6;
constexpr int kCountableRings = 4;

struct NodePhrases {
    Phrase label;
    Phrase bare; // Enough beside a pile that can be counted. Empty if that is not so.
    Phrase size = {};
    Phrase count = {};
    bool needsSize = false;
    Phrase spoken = {};
    // Where two languages do not fit, neither is shown alone. These stand for the words.
    QString labelInSigns = {};
    QString bareInSigns = {};
    QString sizeInSigns = {};
};

std::shared_ptr<const TreeWords> wordsFrom(const NodePhrases& said, const TreeOptions& options) {
    using Form = TreeFace::Form;
    const auto caption = [&](Form form, const QString& label, const QString& detail = {}) {
        return Caption{form, label, detail, std::max(options.emsOf(label), options.leastLabelEms),
                       options.emsOf(detail)};
    };
    const Language language = options.language;
    const QString comma = Phrase(", ", "，").brief(language);
    const auto joined = [&](const QString& size, const QString& count) {
        return size.isEmpty() || count.isEmpty() ? size + count : size + comma + count;
    };
    const QString label = said.label.compact(language);
    const QString size = said.size.compact(language);
    const QString count = said.count.compact(language);
    const auto briefly = [&](const Phrase& words, const QString& signs) {
        return words.second(language).isEmpty() ? words.brief(language) : signs;
    };
    const QString briefLabel = briefly(said.label, said.labelInSigns);
    const QString briefSize = briefly(said.size, said.sizeInSigns);
    const QString briefCount = briefly(said.count, {});
    const QString bare = briefly(said.bare, said.bareInSigns);
    return std::make_shared<TreeWords>(TreeWords{
        {caption(Form::Card, label, joined(size, count)),
         caption(Form::Card, briefLabel, joined(briefSize, briefCount)),
         caption(Form::Card, label, size.isEmpty() ? count : size),
         caption(Form::Card, briefLabel, size.isEmpty() ? briefCount : briefSize),
         caption(Form::Wide, label, said.needsSize ? size : QString()),
         caption(Form::Wide, briefLabel, said.needsSize ? briefSize : QString()),
         caption(Form::Wide, bare), caption(Form::Tall, size.isEmpty() ? briefLabel : bare),
         caption(Form::Tall, bare)},
        said.spoken.label(language)});
}

TreeNode nodeOfPieces(int first, int last, const TreeOptions& options) {
    const Wording& wording = options.wording;
    TreeNode node;
    node.pile = !wording.board().hasPegs ? TreeFace::Pile::Rings
                : wording.hasTwins()     ? TreeFace::Pile::Pairs
                                         : TreeFace::Pile::Discs;
    if (last >= first) {
        node.smallest = wording.variant().puzzle->sizeOf(first);
        node.largest = wording.variant().puzzle->sizeOf(last);
    }
    return node;
}

// A ring that is off hangs below the loop.
QString arrowTo(int place) {
    return place == kRingOn ? "↑" : "↓";
}

QString rangeInSigns(int first, int last) {
    return first == last ? QString::number(last) : QString("%1–%2").arg(first).arg(last);
}

Phrase movesOf(const Node& call) {
    return call.moves < 10'000'000 ? moveCount(call.moves)
                                   : Phrase::tr("%1 moves", "roughly").with(roughly(call.moves));
}

// A student's call whose task is not known goes by its own name and values.
NodePhrases phrasesAsWritten(const Node& node, const TreeOptions& options) {
    constexpr int kLongestLabel = 30;
    const WrittenCall& call = *node.call.written;
    const QString name = QString::fromStdString(call.function).left(kLongestLabel);
    const QString whole =
        node.call.written->number == 0 ? name : signatureOf(options.wording, node.call);
    const QString first = call.values.empty() ? name : QString::fromStdString(call.values[0].text);
    return {.label = whole.size() > kLongestLabel ? name + "(…)" : whole,
            .bare = first,
            .count = options.showCounts && node.moves > 0 ? movesOf(node) : Phrase(),
            .spoken = whole};
}

NodePhrases phrasesOf(const Node& node, const TreeOptions& options) {
    const Wording& wording = options.wording;
    const Call& call = node.call;
    if (!call.hasTask())
        return phrasesAsWritten(node, options);
    if (call.pieces() <= 0) {
        const QString number = QString::number(callSize(wording, call)).replace(u'-', u'−');
        return {.label = "n = " + number,
                .bare = "n=" + number,
                .count = Phrase::tr("nothing to move"),
                .spoken = signatureOf(wording, call)};
    }
    NodePhrases said{.label = labelOf(wording, call), .bare = {}, .spoken = taskOf(wording, call)};
    if (options.showCounts && node.moves > 0) {
        said.count = movesOf(node);
        said.spoken = said.spoken + Phrase(", ", "，") + said.count;
    }
    if (wording.board().hasPegs) {
        said.size = call.first > 1 ? wording.pieces(call.first, call.last)
                                   : wording.size(callSize(wording, call));
        said.needsSize = call.first > 1 || call.pieces() > kCountableDiscs;
        said.bare = call.pieces() > kCountableDiscs ? Phrase() : said.label;
        said.labelInSigns = said.bareInSigns =
            "→" + (call.to == kScattered ? "…" : wording.peg(call.to));
        said.sizeInSigns = call.first > 1 ? rangeInSigns(call.first, call.last)
                                          : QString("n = %1").arg(callSize(wording, call));
        return said;
    }
    const QString arrow = call.routine == Routine::ArrangeRings
                              ? QString("↕")
                              : arrowTo(call.routine == Routine::RingsOn ? kRingOn : kRingOff);
    said.labelInSigns = arrow + u' ' + rangeInSigns(call.first, call.last);
    said.bareInSigns = arrow;
    if (call.pieces() <= kCountableRings) {
        said.bare = call.routine == Routine::RingsOff  ? Phrase::tr("off", "under a few rings")
                    : call.routine == Routine::RingsOn ? Phrase::tr("on", "under a few rings")
                                                       : said.label;
    }
    return said;
}

} // namespace

QString ringMoveInSigns(Move move) {
    return arrowTo(move.to) + rangeInSigns(move.piece, move.lastPiece());
}

TreeNode callNode(const Node& call, const TreeOptions& options) {
    TreeNode node =
        nodeOfPieces(call.call.first, call.call.hasTask() ? call.call.last : 0, options);
    node.call = &call;
    node.words = wordsFrom(phrasesOf(call, options), options);
    return node;
}

TreeNode moveNode(Move move, const TreeOptions& options) {
    const Wording& wording = options.wording;
    TreeNode node = nodeOfPieces(move.piece, move.lastPiece(), options);
    node.kind = TreeFace::Kind::Move;
    const bool namesPiece = wording.board().movesNamePiece;
    const QString signs = ringMoveInSigns(move);
    node.words = wordsFrom({.label = wording.move(move),
                            .bare = wording.move(move),
                            .size = namesPiece ? Phrase() : wording.piece(move.piece),
                            .needsSize = true,
                            .spoken = wording.instruction(move),
                            .labelInSigns = signs,
                            .bareInSigns = signs,
                            .sizeInSigns = QString::number(move.piece)},
                           options);
    return node;
}

TreeNode gapNode(const Node& first, int levels, const TreeOptions& options) {
    TreeNode node = nodeOfPieces(first.call.first, first.call.last, options);
    node.kind = TreeFace::Kind::Gap;
    node.smallest = node.largest - levels + 1;
    const Phrase label = Phrase::tr("%1 more level(s)", nullptr, levels).with(levels);
    const QString signs = QString("+%1").arg(levels);
    node.words =
        wordsFrom({.label = label, .bare = signs, .spoken = label, .labelInSigns = signs}, options);
    return node;
}

} // namespace hanoi
