#include "models/desk/role_markup.h"

#include "text/call_text.h"

#include <QRegularExpression>

namespace hanoi {

namespace {

QString inColour(const QString& text, const QColor& colour) {
    return "<font color=\"" + colour.name() + "\">" + text + "</font>";
}

std::array<std::pair<Phrase, QColor>, 3> rolesIn(const Palette& palette) {
    const Call call = threePegCall(Routine::Hanoi, 1, 0, 2);
    return {{{roleOf(call, 0), palette.source},
             {roleOf(call, 1), palette.spare},
             {roleOf(call, 2), palette.good}}};
}

} // namespace

QString withRoleColours(const QString& line, const Palette& palette) {
    static const auto words = [] {
        QList<QRegularExpression> patterns;
        for (const auto& [role, colour] : rolesIn({}))
            patterns.emplace_back("(\\b" + role.brief(Language::English) + "s?\\b|" +
                                  role.brief(Language::Chinese) + ')');
        return patterns;
    }();
    QString styled = line.toHtmlEscaped();
    auto word = words.begin();
    for (const auto& [role, colour] : rolesIn(palette))
        styled.replace(*word++, inColour("\\1", colour));
    return styled;
}

QColor colourOfWord(const QString& word, const Palette& palette) {
    for (const auto& [role, colour] : rolesIn(palette)) {
        if (word == role.brief(Language::English) || word == role.brief(Language::Chinese))
            return colour;
    }
    return palette.accent;
}

QString withPegColours(const QString& signature, const QString& source, const QString& spares,
                       const QString& target, const Palette& palette) {
    QStringList parts = signature.chopped(1).toHtmlEscaped().split(", ");
    for (QString& part : parts) {
        if (part == source || part == spares || part == target)
            part = inColour(part, part == target   ? palette.good
                                  : part == source ? palette.source
                                                   : palette.spare);
    }
    return parts.join(", ") + u')';
}

int columnsOf(const QString& line) {
    return static_cast<int>(line.size() +
                            std::ranges::count_if(line, [](QChar c) { return c >= u'①'; }));
}

} // namespace hanoi
