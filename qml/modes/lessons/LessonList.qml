pragma ComponentBehavior: Bound
import QtQuick
import HanoiLab
import HanoiLab.Models

// A list, a proof or a program, whose lines appear one by one under a claim that stays.
LessonCard {
    id: root

    required property TablePaneModel pane

    caption: pane.caption
    field: pane.field

    Rectangle {
        id: banner

        width: parent.width - (root.caption === "" ? Metrics.px(40) : 0)
        height: visible ? claim.implicitHeight + Metrics.px(20) : 0
        visible: root.pane.claim !== ""
        radius: Metrics.radius
        color: Colours.accentSoft

        FormulaWords {
            id: claim

            objectName: "lessonClaim"
            x: Metrics.pad
            y: Metrics.px(isFormula ? 12 : 10)
            width: parent.width - 2 * x
            words: root.pane.claim
            color: Colours.accent
            font.pixelSize: !root.pane.claim.includes("\n") ? Metrics.px(48) : Metrics.px(Metrics.wide ? 38 : 32)
            font.bold: true
            lineHeight: isFormula ? 0.96 : 0.86
            wrapMode: Text.Wrap
        }
        Spot {
            field: root.pane.field + ".claim"
            words: root.pane.claim
            em: claim.font.pixelSize
            bold: true
            centred: false
        }
    }
    CellSheet {
        id: sheet

        anchors.fill: parent
        anchors.topMargin: banner.visible ? banner.height + Metrics.px(10) : 0
        anchors.rightMargin: banner.visible || root.caption !== "" ? 0 : Metrics.px(30)
        pane: root.pane

        Repeater {
            model: root.pane.cells

            Rectangle {
                id: line

                required property string words
                required property rect box
                required property bool hidden
                required property bool latest
                required property string field

                x: box.x
                y: box.y
                width: box.width
                height: box.height - root.pane.em * 0.08
                radius: Metrics.px(14)
                color: latest ? Colours.goodSoft : "transparent"
                onLatestChanged: if (latest) sheet.showWhole(box)
                onBoxChanged: if (latest) sheet.showWhole(box)

                // A ruled line waits for each, as on a board.
                Rectangle {
                    x: root.pane.em * root.pane.padding
                    y: parent.height - height
                    width: parent.width - 2 * x
                    height: Metrics.stroke
                    visible: line.hidden
                    color: Colours.line
                }
                FormulaWords {
                    objectName: "lessonLine"
                    visible: !line.hidden
                    anchors.fill: parent
                    anchors.leftMargin: root.pane.em * root.pane.padding
                    anchors.rightMargin: anchors.leftMargin
                    words: line.words
                    font.family: root.pane.isCode ? Colours.codeFamily : Colours.textFamily
                    font.pixelSize: root.pane.em
                    lineHeightMode: Text.FixedHeight
                    lineHeight: root.pane.em * (isFormula ? root.pane.formulaHeight : root.pane.lineHeight)
                    bottomPadding: isFormula ? 0 : root.pane.em * 0.1
                    wrapMode: Text.Wrap
                }
                Spot {
                    field: line.field
                    words: line.words
                    em: root.pane.em
                    centred: false
                }
            }
        }
    }
    ScrollKeys {
        view: sheet
        Accessible.name: Formula.flat(root.pane.claim)
    }
}
