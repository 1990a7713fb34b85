#include "models/desk/code_model.h"

#include "models/desk/desk.h"
#include "text/narration.h"

namespace hanoi {

CodeModel::CodeModel(Desk& desk) : DeskPane(desk) {
    lines_.role("code", &Line::text).role("indent", &Line::indent);
    follow(preferences(), &Preferences::codeFormChanged);
}

void CodeModel::refresh() {
    const auto& cursor = desk().replay().cursor();
    const std::string_view name =
        cursor ? cursor->recursion()->method()->listing() : std::string_view();
    if (const std::tuple source{name, preferences().codeForm(), language()}; source != source_) {
        source_ = source;
        listing_ = std::apply(listingOf, source);
        std::vector<Line> rows;
        columns_ = 1;
        for (const ListingLine& line : listing_) {
            const auto wide = std::ranges::count_if(line.text, [](QChar c) { return c >= u'　'; });
            columns_ = std::max(columns_, static_cast<int>(line.text.size() + wide));
            const QString text = line.text.trimmed();
            rows.push_back({text, static_cast<int>(line.text.indexOf(text))});
        }
        lines_.assign(std::move(rows));
    }
    const QString tag = cursor ? QString::fromUtf8(hanoi::currentLine(*cursor)) : QString();
    const auto lit = std::ranges::find_if(
        listing_, [&](const ListingLine& line) { return line.tags.contains(tag); });
    currentLine_ = lit == listing_.end() ? -1 : static_cast<int>(lit - listing_.begin());
}

} // namespace hanoi
