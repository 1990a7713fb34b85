#include "models/desk/code_model.h"

#include "models/desk/desk.h"
#include "models/desk/role_markup.h"
#include "text/narration.h"

namespace hanoi {

CodeModel::CodeModel(Desk& desk) : DeskPane(desk) {
    lines_.role("code", &Line::text)
        .role("styled", &Line::styled)
        .role("second", &Line::second)
        .role("indent", &Line::indent);
    follow(preferences(), &Preferences::codeFormChanged, &Preferences::themeChanged);
}

void CodeModel::readListing(std::string_view name) {
    const Palette& palette = paletteOf(preferences().scheme());
    listing_ = listingOf(name, preferences().codeForm(), language());
    isDoubled_ = isWords() && !wordsOf(name).second(language()).isEmpty();
    const Listing other =
        listingOf(name, preferences().codeForm(),
                  language() == Language::Both ? Language::English : Language::Chinese);
    std::vector<Line> rows;
    columns_ = 1;
    for (qsizetype index = 0; index < listing_.size(); ++index) {
        const QString& whole = listing_[index].text;
        const QString text = whole.trimmed();
        const QString second = isDoubled_ ? other.value(index).text : QString();
        columns_ = std::max({columns_, columnsOf(whole), columnsOf(second)});
        rows.push_back({text, withRoleColours(text, palette),
                        withRoleColours(second.trimmed(), palette),
                        static_cast<int>(whole.indexOf(text))});
    }
    lines_.assign(std::move(rows));
}

void CodeModel::refresh() {
    const auto& cursor = desk().replay().cursor();
    const std::string_view name =
        cursor ? cursor->recursion()->method()->listing() : std::string_view();
    if (const std::tuple source{name, preferences().codeForm(), language(), preferences().scheme()};
        source != source_) {
        source_ = source;
        readListing(name);
    }
    const QString tag = cursor ? QString::fromUtf8(hanoi::currentLine(*cursor)) : QString();
    const auto lit = std::ranges::find_if(
        listing_, [&](const ListingLine& line) { return line.tags.contains(tag); });
    currentLine_ = lit == listing_.end() ? -1 : static_cast<int>(lit - listing_.begin());
}

} // namespace hanoi
