#include "layout/tree_rows.h"

#include <cmath>
#include <map>
#include <numeric>
#include <span>

namespace hanoi {
namespace {

using Rows = std::vector<std::vector<int>>;

struct Dress {
    TreeWords::Choice choice;
    qreal textSize;
};

qreal detailSizeFor(qreal textSize, const TreeOptions& options) {
    return std::max(options.leastSize, std::round(0.75 * textSize));
}

// A tall node may be pressed until its label nearly touches its sides.
QSizeF boxFor(const TreeNode& node, Dress dress, const TreeOptions& options, bool pressed = false) {
    const Caption& caption = node.words->captions.at(dress.choice);
    const qreal em = dress.textSize;
    const qreal small = caption.detail.isEmpty() ? 0 : detailSizeFor(em, options);
    const qreal label = caption.labelEms * em;
    const qreal detail = caption.detailEms * small;
    const qreal frame = node.pileWidth(em) + 0.6 * em;
    const qreal toWrite = options.leastLabelEms > 0 ? 0.6 * em : 0;
    switch (caption.form) {
    case TreeFace::Form::Card:
        return {frame + std::max(label, detail), 1.5 * em + 1.05 * small + toWrite};
    case TreeFace::Form::Wide: return {frame + label + detail + 0.2 * small, 1.55 * em + toWrite};
    default:
        const qreal tall = node.pile == TreeFace::Pile::Discs && node.pileCount() <= 1 ? 1.95 : 2.2;
        return {std::max(1.5 * em, label + (!pressed                 ? 0.5
                                            : em > options.leastSize ? 0.35
                                                                     : 0.15) *
                                               em),
                tall * em + toWrite};
    }
}

// From the least size of type at 0 to the usual one at 1.
qreal sizeAt(qreal share, const TreeOptions& options) {
    return std::round(std::lerp(options.leastSize, options.labelSize, share));
}

// Every way to dress a node, from the best to the poorest that is not a dot.
std::vector<Dress> dressesOf(const TreeOptions& options) {
    using enum TreeWords::Choice;
    std::vector<Dress> dresses;
    const auto add = [&](std::initializer_list<qreal> shares,
                         std::initializer_list<TreeWords::Choice> choices) {
        for (const qreal share : shares) {
            for (const TreeWords::Choice choice : choices)
                dresses.push_back({choice, sizeAt(share, options)});
        }
    };
    add({1, 0.65}, {CardWithCount, Card, BriefCard});
    add({1, 0.65, 0.3, 0}, {Wide, BriefWide});
    add({0.65, 0.3, 0.15, 0}, {Tall});
    add({0.3, 0}, {BareWide, BareTall});
    return dresses;
}

Rows rowsOf(const std::vector<TreeNode>& nodes) {
    Rows rows;
    for (int index = 0; index < std::ssize(nodes); ++index) {
        rows.resize(std::max<std::size_t>(rows.size(), nodes[index].row + 1));
        rows[nodes[index].row].push_back(index);
    }
    return rows;
}

struct Berth {
    qreal centre = 0;
    qreal width = 0;
};

std::vector<Berth> berthsOf(const std::vector<TreeNode>& nodes, const Rows& rows,
                            const QRectF& room, qreal left, qreal pitch) {
    std::vector<Berth> berths(nodes.size());
    for (const auto& row : rows) {
        // Calls that make no move share the space between the two moves that they come between.
        for (auto first = row.begin(); first != row.end();) {
            const auto middle = [&](int index) {
                return nodes[index].begin + nodes[index].span / 2;
            };
            const auto last = std::find_if(
                first, row.end(), [&](int index) { return middle(index) != middle(*first); });
            const auto sharing = static_cast<qreal>(last - first);
            for (qreal place = 0.5; first != last; ++first, ++place) {
                const qreal centre = left + pitch * (middle(*first) + place / sharing - 0.5);
                berths[*first] = {centre,
                                  2 * std::min(centre - room.left(), room.right() - centre)};
            }
        }
        // Neighbours divide the space between them in proportion to their reach.
        for (std::size_t at = 1; at < row.size(); ++at) {
            Berth& before = berths[row[at - 1]];
            Berth& after = berths[row[at]];
            const qreal share =
                (nodes[row[at]].span + 1) / (nodes[row[at]].span + nodes[row[at - 1]].span + 2);
            before.width = std::min(before.width, 2 * (1 - share) * (after.centre - before.centre));
            after.width = std::min(after.width, 2 * share * (after.centre - before.centre));
        }
    }
    return berths;
}

// Calls of one size are dressed alike, wherever they stand. Returns the height of each row.
std::vector<qreal> dressAll(std::vector<TreeNode>& nodes, const std::vector<Berth>& berths,
                            std::span<const Dress> dresses, qreal tallest,
                            const TreeOptions& options) {
    const auto roomOf = [&](std::size_t index) {
        return berths[index].width - 0.1 * std::min(options.leastSize, berths[index].width);
    };
    const auto firstFit = [&](std::size_t index, std::size_t from) {
        const TreeNode& node = nodes[index];
        for (; from < dresses.size(); ++from) {
            // A call on no pieces must not outshine its caller.
            if (node.pileCount() == 0 && node.row > 0 &&
                (node.call == nullptr || node.call->call.hasTask()) &&
                dresses[from].textSize > sizeAt(0.3, options))
                continue;
            const QSizeF box = boxFor(node, dresses[from], options, true);
            if (!node.words->captions.at(dresses[from].choice).label.isEmpty() &&
                box.width() <= roomOf(index) && box.height() <= tallest)
                break;
        }
        return from;
    };
    std::map<std::tuple<TreeFace::Kind, double, int>, std::size_t> poorest;
    const auto poorestLike = [&](const TreeNode& node) -> std::size_t& {
        return poorest[{node.kind, node.span, node.pileCount()}];
    };
    for (std::size_t index = 0; index < nodes.size(); ++index)
        poorestLike(nodes[index]) = firstFit(index, poorestLike(nodes[index]));
    std::vector<qreal> heights;
    for (std::size_t index = 0; index < nodes.size(); ++index) {
        TreeNode& node = nodes[index];
        if (const std::size_t fit = firstFit(index, poorestLike(node)); fit < dresses.size()) {
            dress(node, dresses[fit].choice, dresses[fit].textSize, options);
            node.box.setWidth(std::min(node.box.width(), roomOf(index)));
        } else {
            const qreal side = std::min(roomOf(index), 1.1 * options.leastSize);
            node.form = TreeFace::Form::Dot;
            node.label = node.detail = {};
            node.textSize = node.detailSize = options.leastSize;
            node.box.setSize({side, side});
        }
        heights.resize(std::max<std::size_t>(heights.size(), node.row + 1));
        heights[node.row] = std::max(heights[node.row], node.box.height());
    }
    return heights;
}

// Tries ever lower nodes until the rows fit, and returns their heights.
std::vector<qreal> dressToFit(std::vector<TreeNode>& nodes, const std::vector<Berth>& berths,
                              qreal height, const TreeOptions& options) {
    std::vector<qreal> heights;
    const auto fits = [&](std::span<const Dress> dresses, qreal tallest, qreal gap) {
        heights = dressAll(nodes, berths, dresses, tallest, options);
        const auto gaps = static_cast<qreal>(heights.size() - 1);
        return std::accumulate(heights.begin(), heights.end(), gaps * gap) <= height;
    };
    const qreal least = options.leastSize;
    const qreal usual = options.labelSize;
    for (const qreal growth : {1.6, 1.3}) {
        const qreal size = std::round(growth * usual);
        const std::array<Dress, 2> large{
            {{TreeWords::CardWithCount, size}, {TreeWords::Card, size}}};
        if (options.spacing == 1 && fits(large, height, size) && !hasDots(nodes))
            return heights;
    }
    std::vector<Dress> dresses = dressesOf(options);
    if (fits(dresses, height, 1.5 * least))
        return heights;
    // Cards go first, and then the larger sizes of type.
    std::erase_if(dresses, [](Dress dress) { return dress.choice < TreeWords::Wide; });
    for (const auto& [share, gap] : {std::pair(1.0, 1.0), {0.65, 0.8}, {0.3, 0.6}, {0.0, 0.3}}) {
        std::erase_if(dresses, [&, size = sizeAt(share, options)](Dress dress) {
            return dress.textSize > size;
        });
        if (fits(dresses, height, gap * least))
            return heights;
    }
    fits(dresses, 1.65 * least, 0);
    return heights;
}

} // namespace

bool hasDots(const std::vector<TreeNode>& nodes) {
    return std::ranges::count(nodes, TreeFace::Form::Dot, &TreeNode::form) > 0;
}

void dress(TreeNode& node, TreeWords::Choice choice, qreal textSize, const TreeOptions& options) {
    const Caption& caption = node.words->captions.at(choice);
    node.form = caption.form;
    node.label = caption.label;
    node.detail = caption.detail;
    node.textSize = textSize;
    node.detailSize = detailSizeFor(textSize, options);
    node.box.setSize(boxFor(node, {choice, textSize}, options));
}

qreal placeInRows(std::vector<TreeNode>& nodes, const QRectF& room, qreal left, qreal pitch,
                  const TreeOptions& options) {
    const Rows rows = rowsOf(nodes);
    std::vector<Berth> berths = berthsOf(nodes, rows, room, left, pitch);
    // The root keeps clear of the corner's buttons, but is at least a whole dot.
    const qreal clear = std::max(room.width() - 2 * options.corner, 1.2 * options.leastSize);
    if (nodes.front().path.empty())
        berths.front().width = std::min(berths.front().width, clear);
    const std::vector<qreal> heights = dressToFit(nodes, berths, room.height(), options);

    // Edges are longer between large nodes, so the spare height is shared in proportion to theirs.
    const qreal lower = std::accumulate(heights.begin() + 1, heights.end(), 0.0);
    const qreal upper = lower + heights.front() - heights.back();
    const qreal spare = room.height() - lower - heights.front();
    const qreal gapShare = rows.size() == 1 ? 0 : std::clamp(spare / upper, 0.18, 2.2);
    qreal top = room.top() + std::max(0.0, spare - gapShare * upper) / 2;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        for (const int index : rows[row])
            nodes[index].box.moveCenter({berths[index].centre, top + heights[row] / 2});
        top += heights[row] * (row + 1 < rows.size() ? 1 + gapShare : 1);
    }
    return std::max(std::floor(top), room.bottom());
}

} // namespace hanoi
