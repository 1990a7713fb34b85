#include "lesson/text_pane_reader.h"

namespace hanoi::lesson {
namespace {

constexpr int kMostRows = 8;

Cell readCell(const Field& cell) {
    constexpr int kTallestTower = 8;
    if (cell["hidden"].exists()) {
        cell.allow({"hidden"});
        return {.text = cell["hidden"].formula(kLongestLabel),
                .hidden = true,
                .field = cell["hidden"].site().field};
    }
    if (cell["ours"].exists()) {
        cell.allow({}, {"ours"});
        const QString name = cell["ours"].word();
        if (name.isEmpty())
            cell["ours"].fail(Phrase::tr("It needs a name."));
        return {.text = {}, .ours = name};
    }
    if (cell["tower"].exists()) {
        cell.allow({}, {"tower"});
        const int discs = cell["tower"].integer(1, kTallestTower);
        return {.text = discs, .tower = discs};
    }
    return {.text = cell.formula(kLongestLabel), .field = cell.site().field};
}

void readRow(const Field& field, Pane& pane) {
    constexpr int kMostColumns = 11;
    std::vector<Cell> row;
    for (const Field& cell : field.items(1, kMostColumns))
        pane.hidden += row.emplace_back(readCell(cell)).hidden ? 1 : 0;
    if (row.empty())
        return;
    if (!pane.rows.empty() && row.size() != pane.rows.front().size())
        field.fail(Phrase::tr("Every row must have as many cells as the first."));
    pane.rows.push_back(std::move(row));
}

void readPictureOrImage(const Field& field, Pane& pane) {
    if (!field["image"].exists())
        pane.picture = field["picture"].wordAmong(pictureNames());
    else if (field["picture"].exists())
        field["picture"].fail(Phrase::tr("A pane has either a picture or an image."));
    else
        pane.image = field["image"].image();
}

} // namespace

void allowInPane(const Field& field, const QStringList& keys, const QStringList& newer) {
    field.allow(QStringList{"type", "caption", "width"} + keys,
                QStringList{"height", "row", "column"} + newer);
}

void readTable(const Field& field, Pane& pane) {
    allowInPane(field, {"heading", "rows"});
    pane.headed = field["heading"].exists();
    if (pane.headed)
        readRow(field["heading"], pane);
    for (const Field& row : field["rows"].items(1, kMostRows))
        readRow(row, pane);
}

void readRecord(const Field& field, Pane& pane) {
    allowInPane(field, {"sizes"});
    pane.headed = true;
    pane.rows = {{{Phrase::tr("Size", "of a game")}, {Phrase::tr("Our best")}}};
    for (const Field& item : field["sizes"].items(1, kMostRows)) {
        const int size = item.integer(1, kMaxSize);
        pane.rows.push_back({{size}, {.text = {}, .ours = QString::number(size)}});
    }
}

void readList(const Field& field, Pane& pane) {
    allowInPane(field, {"claim", "lines", "shown", "code"});
    pane.claim = field["claim"].formulaOrNone(kLongestLine);
    pane.isCode = field["code"].flag();
    const std::vector<Field> lines = field["lines"].items(1, kMostLines);
    const int count = static_cast<int>(lines.size());
    const int shown = field["shown"].exists() && count > 0 ? field["shown"].integer(0, count) : 0;
    for (const Field& line : lines) {
        pane.rows.push_back(
            {{.text = pane.isCode ? line.literal(kLongestLine) : line.formula(kLongestLine),
              .hidden = std::ssize(pane.rows) >= shown,
              .field = line.site().field}});
    }
    pane.hidden = count - shown;
}

void readBars(const Field& field, Pane& pane) {
    constexpr int kMostPicturesInBar = 100;
    allowInPane(field, {"bars", "picture"});
    if (field["picture"].exists())
        pane.picture = field["picture"].wordAmong(pictureNames());
    for (const Field& item : field["bars"].items(1, kMostRows)) {
        item.allow({"label", "value", "text", "hidden"});
        const Count value = item["value"].number();
        if (value < 1)
            item["value"].fail(Phrase::tr("It must be 1 or more."));
        else if (!pane.picture.isEmpty() && !pane.bars.empty() && pane.bars.front().value > 0 &&
                 value > pane.bars.front().value * kMostPicturesInBar)
            item["value"].fail(Phrase::tr("With a picture, a bar is at most %1 times the first.")
                                   .with(kMostPicturesInBar));
        pane.bars.push_back(
            {item["label"].formula(kLongestLabel), value,
             item["text"].exists() ? item["text"].formula(kLongestLabel) : Phrase(value),
             item["hidden"].flag(), item.site().field});
        pane.hidden += pane.bars.back().hidden ? 1 : 0;
    }
}

void readTitle(const Field& field, Pane& pane) {
    allowInPane(field, {"text", "picture", "image"});
    pane.claim = field["text"].text(kLongestTitle);
    if (field["picture"].exists() || field["image"].exists())
        readPictureOrImage(field, pane);
}

void readPicture(const Field& field, Pane& pane) {
    allowInPane(field, {"picture", "image"});
    readPictureOrImage(field, pane);
}

void readTimer(const Field& field, Pane& pane) {
    allowInPane(field, {"seconds"});
    pane.seconds = field["seconds"].integer(1, kMostSeconds);
    pane.hidden = 1; // The press that starts it.
}

} // namespace hanoi::lesson
