import QtQuick
import HanoiLab
import HanoiLab.Models

// A lesson's text, which may have superscripts and subscripts. All else in it stays text.
Words {
    id: root

    property string words
    readonly property bool isFormula: textFormat === Text.RichText

    // As two bindings, text and format would change in any order, and plain words could be read
    // as markup in between.
    function refresh(): void {
        const format = Formula.isOne(words) ? Text.RichText : Text.PlainText;
        if (format !== textFormat) {
            text = "";
            textFormat = format;
        }
        text = isFormula ? Formula.html(words) : words;
    }

    Accessible.name: Formula.flat(words)
    onWordsChanged: root.refresh()
    Component.onCompleted: root.refresh()
}
