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
    const QString briefLabel = said.label.brief(language);
    const QString briefSize = said.size.brief(language);
    const QString briefCount = said.count.brief(language);
    const QString bare = said.bare.brief(language);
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

Phrase movesOf(const Node& call) {
    return call.moves < 10'000'000 ? moveCount(call.moves)
                                   : Phrase::tr("%1 moves", "roughly").with(roughly(call.moves));
}

NodePhrases phrasesOf(const Node& node, const TreeOptions& options) {
    const Wording& wording = options.wording;
    const Call& call = node.call;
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
    } else if (call.pieces() <= kCountableRings) {
        said.bare = call.routine == Routine::RingsOff  ? Phrase::tr("off", "under a few rings")
                    : call.routine == Routine::RingsOn ? Phrase::tr("on", "under a few rings")
                                                       : said.label;
    }
    return said;
}

} // namespace

TreeNode callNode(const Node& call, const TreeOptions& options) {
    TreeNode node = nodeOfPieces(call.call.first, call.call.last, options);
    node.call = &call;
    node.words = wordsFrom(phrasesOf(call, options), options);
    return node;
}

TreeNode moveNode(Move move, const TreeOptions& options) {
    const Wording& wording = options.wording;
    TreeNode node = nodeOfPieces(move.piece, move.lastPiece(), options);
    node.kind = TreeFace::Kind::Move;
    const bool namesPiece = wording.board().movesNamePiece;
    node.words = wordsFrom({.label = wording.move(move),
                            .bare = wording.move(move),
                            .size = namesPiece ? Phrase() : wording.piece(move.piece),
                            .needsSize = true,
                            .spoken = wording.instruction(move)},
                           options);
    return node;
}

TreeNode gapNode(const Node& first, int levels, const TreeOptions& options) {
    TreeNode node = nodeOfPieces(first.call.first, first.call.last, options);
    node.kind = TreeFace::Kind::Gap;
    node.smallest = node.largest - levels + 1;
    const Phrase label = Phrase::tr("%1 more level(s)", nullptr, levels).with(levels);
    node.words =
        wordsFrom({.label = label, .bare = QString("+%1").arg(levels), .spoken = label}, options);
    return node;
}

} // namespace hanoi
