#include "models/desk/role_markup.h"

#include "text/call_text.h"

#include <QRegularExpression>

namespace hanoi {

namespace {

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

QString inColour(const QString& text, const QColor& colour) {
    return "<font color=\"" + colour.name() + "\">" + text + "</font>";
}

QColor colourOfParameter(const QString& name, const Palette& palette) {
    const QColor colour = colourOfWord(name == "spares" ? "spare" : name, palette);
    return colour == palette.accent ? palette.ink : colour;
}

QString withPegColours(const QString& text, const Wording& wording, const Call& call,
                       const Palette& palette) {
    QString styled;
    for (qsizetype index = 0; index < text.size(); ++index) {
        const int peg = text[index].unicode() - wording.peg(0).front().unicode();
        const bool beginsWord = index + 1 < text.size() && text[index + 1].isLower();
        const QString letter = QString(text[index]).toHtmlEscaped();
        const bool isPeg = peg >= 0 && peg < wording.variant().places && !beginsWord;
        styled += isPeg ? inColour(letter, colourOfWord(roleOf(call, peg).brief(Language::English),
                                                        palette))
                        : letter;
    }
    return styled;
}

int columnsOf(const QString& line) {
    return static_cast<int>(line.size() +
                            std::ranges::count_if(line, [](QChar c) { return c >= u'①'; }));
}

} // namespace hanoi
