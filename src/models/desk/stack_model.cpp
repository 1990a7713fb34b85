#include "models/desk/stack_model.h"

#include "models/desk/desk.h"
#include "models/desk/role_markup.h"
#include "text/call_text.h"
#include "text/line_text.h"

namespace hanoi {
namespace {

// StyledText would run ordinary spaces together.
QString cellOf(const QString& text, int width, const QColor& colour) {
    const QString space = "&nbsp;";
    const int slack = width - columnsOf(text);
    return space.repeated(slack / 2) + inColour(text.toHtmlEscaped(), colour) +
           space.repeated(slack - slack / 2 + 1);
}

// The mark and the words after a frame's values. Their font is narrower than that of code.
int columnsOfState(const QString& text) {
    return 2 + columnsOf(text) * 7 / 8;
}

} // namespace

StackModel::StackModel(Desk& desk) : DeskPane(desk) {
    frames_.role("signature", &Row::signature)
        .role("name", &Row::name)
        .role("values", &Row::values)
        .role("activity", &Row::activity)
        .role("line", &Row::line);
    follow(preferences(), &Preferences::themeChanged, &Preferences::codeFormChanged);
}

int StackModel::shownRow() const {
    return desk().replay().spot().lookedAt.value_or(depth() - 1);
}

void StackModel::lookAt(int row) {
    desk().replay().lookAt(row);
}

QString StackModel::lineText(int number) const {
    return number == 0 ? QString()
                       : compact(Phrase::tr("line %1", "in a narrow stack").with(number));
}

// In both languages the first says what the frame does, and the second where.
QString StackModel::activityText(int number, bool isRunning) const {
    const Phrase doing = isRunning ? Phrase::tr("runs", "a frame") : Phrase::tr("waits", "a frame");
    if (number == 0)
        return titled(doing);
    if (const QString place = Phrase::tr("at line %1").with(number).second(language());
        !place.isEmpty())
        return brief(doing) + u' ' + place;
    return brief(
        (isRunning ? Phrase::tr("runs line %1") : Phrase::tr("waits at line %1")).with(number));
}

int StackModel::leastColumns() const {
    return (needsNames() ? nameColumns_ : 0) + tableColumns_ +
           columnsOfState(lineText(static_cast<int>(listing_.size())));
}

int StackModel::roomyColumns() const {
    return (needsNames() ? nameColumns_ : 0) + tableColumns_ +
           columnsOfState(activityText(static_cast<int>(listing_.size()), false));
}

// Columns only ever widen in a replay, so that the type keeps its size.
void StackModel::makeRoomFor(const Node& node, int levels) {
    const CodeForm form = preferences().codeForm();
    const std::string_view function = functionName(node.call.routine);
    functions_.insert(function);
    nameColumns_ = std::max(nameColumns_, static_cast<int>(function.size()) + 1);
    for (const auto& [name, value] : argumentsOf(wording(), node.call, form)) {
        auto column = std::ranges::find(columns_, name, &Column::parameter);
        if (column == columns_.end()) {
            const QString title = form == CodeForm::Words ? brief(parameterInWords(name)) : name;
            column = columns_.insert(column, {name, title, columnsOf(title)});
        }
        column->width = std::max(column->width, columnsOf(brief(value)));
    }
    for (const Part& part : node.parts) {
        if (part.callee != nullptr && levels > 1)
            makeRoomFor(*part.callee, levels - 1);
    }
}

void StackModel::makeColumns() {
    const Track& track = desk().replay().track();
    listing_ = track.listing(preferences().codeForm(), language());
    columns_.clear();
    functions_.clear();
    nameColumns_ = 0;
    deepest_ = 0;
    if (track.lastCall()) {
        const Node& root = track.lastCall()->recursion()->root();
        deepest_ = root.deepest;
        makeRoomFor(root, 2);
    }
}

StackModel::Row StackModel::rowOf(const Frame& frame, bool isRunning) const {
    const Palette& palette = paletteOf(preferences().scheme());
    const auto arguments = argumentsOf(wording(), frame.node->call, preferences().codeForm());
    QString values;
    QStringList named;
    for (const Column& column : columns_) {
        const auto given = std::ranges::find(arguments, column.parameter, &Argument::name);
        const QString value = given == arguments.end() ? QString() : brief(given->value);
        values += cellOf(value, column.width, colourOfParameter(column.parameter, palette));
        if (!value.isEmpty())
            named.append(column.title + u'=' + value);
    }
    const QString name = QString::fromUtf8(functionName(frame.node->call.routine));
    const int line = lineNumberOf(listing_, lineOf(frame));
    return {name + u'(' + named.join(", ") + u')', name, values, activityText(line, isRunning),
            lineText(line)};
}

void StackModel::refresh() {
    const Transport& replay = desk().replay();
    const std::tuple source{replay.sharedTrack(), preferences().codeForm(), language(),
                            preferences().pegNames()};
    if (std::exchange(source_, source) != source)
        makeColumns();
    const auto stack =
        replay.cursor() ? std::span(replay.cursor()->stack()) : std::span<const Frame>();
    for (const Frame& frame : stack)
        makeRoomFor(*frame.node, 1);
    parameters_.clear();
    tableColumns_ = 0;
    for (const Column& column : columns_) {
        parameters_ +=
            cellOf(column.title, column.width,
                   colourOfParameter(column.parameter, paletteOf(preferences().scheme())));
        tableColumns_ += column.width + 1;
    }
    std::vector<Row> rows;
    for (const Frame& frame : stack)
        rows.push_back(rowOf(frame, &frame == &stack.back()));
    frames_.assign(std::move(rows));
}

} // namespace hanoi
