#include "program/draft_text.h"

#include "program/blanks_run.h"

namespace hanoi {

std::vector<DraftLine> linesOf(const Draft& draft, int discs, CodeForm form, Language language) {
    // The heading, the base case and the lack of one, two calls, the move and the top call.
    QStringList texts;
    if (form == CodeForm::Words) {
        texts = Phrase::tr("To move n discs from source via spare to target:\n"
                           "if {0}, {13}\n{0}\n"
                           "move {14} from {1} via {2} to {3}\n"
                           "move {15} from {4} via {5} to {6}\n"
                           "move disc n from {7} to {8} {9}\n"
                           "Start: move %1 from {10} via {11} to {12}")
                    .with(discs)
                    .brief(language)
                    .split(u'\n');
    } else if (form == CodeForm::Cpp) {
        texts = QString("void hanoi(int n, char source, char spare, char target) {\n"
                        "if ({0}) {13}\n// {0}\n"
                        "hanoi({14}, {1}, {2}, {3});\nhanoi({15}, {4}, {5}, {6});\n"
                        "move(n, {7}, {8}); // {9}\nint main() { hanoi(%1, {10}, {11}, {12}); }")
                    .arg(discs)
                    .split(u'\n');
    } else {
        texts = QString("def hanoi(n, source, spare, target):\n"
                        "if {0}: {13}\n# {0}\n"
                        "hanoi({14}, {1}, {2}, {3})\nhanoi({15}, {4}, {5}, {6})\n"
                        "move(n, {7}, {8})  # {9}\nhanoi(%1, {10}, {11}, {12})")
                    .arg(discs)
                    .split(u'\n');
    }
    const bool hasBase = draft.at(Draft::kBase) != static_cast<int>(BaseCase::None);
    std::vector<DraftLine> lines{{texts[0], tagOf(program::HeadLine), false},
                                 {texts[hasBase ? 1 : 2], tagOf(program::BaseLine)},
                                 {texts[3], tagOf(program::FirstLine)},
                                 {texts[4], tagOf(program::SecondLine)}};
    const int order = draft.at(Draft::kOrder);
    lines.insert(order == Draft::kEmpty ? lines.end() : lines.begin() + 2 + order,
                 {texts[5], tagOf(program::MoveLine)});
    if (form == CodeForm::Cpp)
        lines.push_back({"}", "end", false});
    lines.push_back({texts[6], tagOf(program::TopLine), false});
    return lines;
}

Phrase choiceName(int blank, int choice, CodeForm form, const Wording& wording) {
    const bool words = form == CodeForm::Words;
    if (blank >= Draft::kFirstSize)
        return QString(std::array{"n - 1", "n - 2", "n"}.at(choice))
            .replace(u'-', words ? u'−' : u'-');
    if (blank == Draft::kAction && words)
        return std::array{Phrase::tr("move it and return"), Phrase::tr("only return"),
                          Phrase::tr("move it and go on")}
            .at(choice);
    if (blank == Draft::kAction && form == CodeForm::Cpp)
        return QString(std::array{"{ move(1, source, target); return; }", "return;",
                                  "move(1, source, target);"}
                           .at(choice));
    if (blank == Draft::kAction)
        return QString(
            std::array{"return move(1, source, target)", "return", "move(1, source, target)"}.at(
                choice));
    if (blank >= Draft::kTop)
        return words ? wording.peg(choice) : QString("'%1'").arg(QChar(u'A' + choice));
    if (blank == Draft::kOrder)
        return std::array{Phrase::tr("(before)"), Phrase::tr("(between)"), Phrase::tr("(after)")}
            .at(choice);
    if (blank == Draft::kBase && choice == static_cast<int>(BaseCase::None))
        return Phrase::tr("no base case");
    if (blank == Draft::kBase)
        return QString(words ? "n = %1" : "n == %1").arg(1 - choice);
    if (words)
        return std::array{Phrase::tr("source"), Phrase::tr("spare"), Phrase::tr("target")}.at(
            choice);
    return QString(std::array{"source", "spare", "target"}.at(choice));
}

Phrase blankName(const Draft& draft, int blank, CodeForm form, const Wording& wording) {
    if (draft.at(blank) != Draft::kEmpty)
        return choiceName(blank, draft.at(blank), form, wording);
    return blank == Draft::kOrder ? Phrase::tr("(when?)") : Phrase(QString("?"));
}

QString filledIn(QString text, const Draft& draft, CodeForm form, const Wording& wording,
                 Language language) {
    for (const int blank : draft.blanks()) {
        text.replace(QString("{%1}").arg(blank),
                     blankName(draft, blank, form, wording).brief(language));
    }
    return text;
}

Phrase questionFor(int blank) {
    if (blank == Draft::kBase)
        return Phrase::tr("When is the problem so small that no further call is needed?");
    if (blank == Draft::kAction)
        return Phrase::tr("What does the call do when the problem is that small?");
    if (blank >= Draft::kFirstSize)
        return Phrase::tr("%1: how many discs must it move?")
            .with(blank == Draft::kFirstSize ? Phrase::tr("The first call")
                                             : Phrase::tr("The second call"));
    if (blank == Draft::kOrder)
        return Phrase::tr("Does disc n move before the two calls, between them or after them?");
    if (blank == Draft::kMove)
        return Phrase::tr("Which peg does disc n leave?");
    if (blank == Draft::kMove + 1)
        return Phrase::tr("Which peg does disc n go to?");
    const Phrase call = blank >= Draft::kTop      ? Phrase::tr("The top call")
                        : blank >= Draft::kSecond ? Phrase::tr("The second call")
                                                  : Phrase::tr("The first call");
    return std::array{Phrase::tr("%1: where do its discs start?"),
                      Phrase::tr("%1: which peg helps?"),
                      Phrase::tr("%1: where must its discs go?")}
        .at((blank - 1) % 3)
        .with(call);
}

QString sourceOf(const Draft& draft, std::optional<int> discs, CodeForm form) {
    QString source = form == CodeForm::Cpp
                         ? "#include <stdio.h>\n\nvoid move(int disc, char source, char target) {\n"
                           "    printf(\"%d %c %c\\n\", disc, source, target);\n}\n\n"
                         : "def move(disc, source, target):\n    print(disc, source, target)\n\n";
    for (const DraftLine& line : linesOf(draft, discs.value_or(0), form, Language::English))
        source += (line.indented                         ? "    "
                   : line.tag == tagOf(program::TopLine) ? "\n"
                                                         : "") +
                  line.text + u'\n';
    if (!discs && form == CodeForm::Cpp)
        source.replace("{ hanoi(0, {10}, {11}, {12}); }",
                       "{\n    int n;\n    scanf(\"%d\", &n);\n    hanoi(n, {10}, {11}, {12});\n}");
    else if (!discs)
        source.replace("hanoi(0,", "n = int(input())\nhanoi(n,");
    return filledIn(source, draft, form, Wording(towerProblem(1, 0, 2).variant), Language::English);
}

} // namespace hanoi
