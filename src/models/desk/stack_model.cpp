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

// A student's helper has parameters of its own, which would only widen the table.
bool standsOutsideTable(const Call& call) {
    return call.written != nullptr && call.written->isHelper;
}

QString namedValues(const std::vector<Argument>& arguments) {
    QStringList named;
    for (const Argument& argument : arguments)
        named.append(argument.name + u'=' + argument.value.brief(Language::English));
    return named.join(u' ');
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

// With both languages there is room only for the line, and the mark says the rest.
QString StackModel::activityText(int number, bool isRunning) const {
    if (number == 0)
        return titled(isRunning ? Phrase::tr("runs", "a frame") : Phrase::tr("waits", "a frame"));
    if (secondLanguage(language()))
        return titled(Phrase::tr("line %1").with(number));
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
    constexpr int kWidestAside = 22;
    const std::string_view function = functionName(node.call);
    functions_.insert(function);
    nameColumns_ = std::max(nameColumns_, columnsOf(QString::fromUtf8(function)) + 1);
    std::vector<Argument> arguments = argumentsOf(wording(), node.call, form);
    if (standsOutsideTable(node.call))
        asideColumns_ = std::clamp(columnsOf(namedValues(std::exchange(arguments, {}))) + 1,
                                   asideColumns_, kWidestAside);
    const bool inWords = form == CodeForm::Words && node.call.routine != Routine::Written;
    for (const auto& [name, value, role] : arguments) {
        auto column = std::ranges::find(columns_, name, &Column::parameter);
        if (column == columns_.end()) {
            const QString title = inWords ? brief(parameterInWords(name)) : name;
            column = columns_.insert(column, {name, title, role, columnsOf(title)});
        }
        column->role = role.isEmpty() ? column->role : role;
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
    asideColumns_ = 0;
    deepest_ = 0;
    if (track.lastCall()) {
        const Node& root = track.lastCall()->recursion()->root();
        deepest_ = root.deepest;
        makeRoomFor(root, root.call.routine == Routine::Written ? root.deepest : 2);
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
        values += cellOf(value, column.width, colourOfParameter(column.role, palette));
        if (!value.isEmpty())
            named.append(column.title + u'=' + value);
    }
    if (standsOutsideTable(frame.node->call)) {
        QString text = namedValues(arguments);
        named = {text};
        while (columnsOf(text) >= std::max(2, tableColumns_))
            text = text.chopped(2) + u'…';
        values = inColour(text.toHtmlEscaped(), palette.muted);
    }
    const QString name = QString::fromUtf8(functionName(frame.node->call));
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
        parameters_ += cellOf(column.title, column.width,
                              colourOfParameter(column.role, paletteOf(preferences().scheme())));
        tableColumns_ += column.width + 1;
    }
    tableColumns_ = std::max(tableColumns_, asideColumns_);
    std::vector<Row> rows;
    for (const Frame& frame : stack)
        rows.push_back(rowOf(frame, &frame == &stack.back()));
    frames_.assign(std::move(rows));
}

} // namespace hanoi
