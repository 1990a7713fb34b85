#include "print/pdf_text.h"

#include <QRegularExpression>

namespace hanoi {
namespace {

QChar characterFor(QChar radical) {
    // Unicode's normalisation knows the other radicals, but not these simplified forms.
    constexpr QStringView kRadicals = u"⺠⻄⻅⻆⻉⻋⻓⻔⻘⻙⻚⻛⻜⻝⻢⻣⻤⻥⻦⻧⻨⻩⻬⻮⻰⻳⼾";
    constexpr QStringView kCharacters = u"民西见角贝车长门青韦页风飞食马骨鬼鱼鸟卤麦黄齐齿龙龟户";
    const qsizetype index = kRadicals.indexOf(radical);
    return index >= 0 ? kCharacters[index]
                      : QString(radical).normalized(QString::NormalizationForm_KC).at(0);
}

} // namespace

void mendPdfText(QByteArray& pdf) {
    // Qt leaves each font's map from glyphs to characters uncompressed. Its lists are in brackets.
    static const QRegularExpression listedRadical(R"(<(2[EF][0-9A-F]{2})>(?=[^\[\]]*\]))");
    for (qsizetype from = pdf.indexOf("beginbfrange"); from >= 0;
         from = pdf.indexOf("beginbfrange", from + 1)) {
        const QString map =
            QString::fromLatin1(pdf.mid(from, pdf.indexOf("endbfrange", from) - from));
        for (const QRegularExpressionMatch& match : listedRadical.globalMatch(map)) {
            const QChar character = characterFor(QChar(match.captured(1).toUShort(nullptr, 16)));
            pdf.replace(
                from + match.capturedStart(1), 4,
                QByteArray::number(character.unicode(), 16).toUpper().rightJustified(4, '0'));
        }
    }
}

} // namespace hanoi
