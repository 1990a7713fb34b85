pragma ComponentBehavior: Bound
import QtQuick
import HanoiLab
import HanoiLab.Models

LessonCard {
    id: root

    required property TablePaneModel pane
    // The name of the class's number that is being typed.
    property string asked

    caption: pane.caption
    field: pane.field

    CellSheet {
        id: sheet

        anchors.fill: parent
        pane: root.pane

        Repeater {
            model: root.pane.cells

            Rectangle {
                id: cell

                required property string words
                required property rect box
                required property bool heading
                required property bool hidden
                required property bool next
                required property bool fresh
                required property string ours
                required property int tower
                required property string field
                readonly property real towerRoom: tower > 0 ? root.pane.em * root.pane.towerRoom * 0.85 : 0

                x: box.x
                y: box.y
                width: box.width - root.pane.em * 0.12
                height: box.height - root.pane.em * 0.12
                radius: Metrics.px(14)
                color: heading ? "transparent" : fresh ? Colours.goodSoft : next ? Colours.accentSoft : ours !== "" ? Colours.spareSoft : Colours.page
                border.color: fresh ? Colours.good : next ? Colours.accent : Colours.outline
                border.width: next || fresh ? Metrics.px(3) : heading ? 0 : border.color.a
                onFreshChanged: if (fresh) sheet.showWhole(box)

                SmallTower {
                    x: (cell.width - label.contentWidth - width) / 2 - root.pane.em * 0.15
                    y: cell.height * 0.08
                    width: cell.towerRoom
                    height: cell.height - 2 * y
                    discs: cell.tower
                }
                FormulaWords {
                    id: label

                    objectName: "lessonCell"
                    anchors.fill: parent
                    anchors.leftMargin: anchors.rightMargin + cell.towerRoom
                    anchors.rightMargin: root.pane.em * root.pane.padding
                    words: cell.words
                    color: cell.next || cell.heading ? Colours.accent : cell.hidden ? Colours.muted : cell.ours !== "" ? Colours.spare : Colours.ink
                    font.pixelSize: root.pane.em
                    font.bold: cell.fresh || cell.next || cell.heading || cell.ours !== ""
                    lineHeightMode: Text.FixedHeight
                    lineHeight: root.pane.em * (isFormula ? root.pane.formulaHeight : root.pane.lineHeight)
                    bottomPadding: isFormula ? 0 : root.pane.em * 0.1
                    wrapMode: Text.Wrap
                    horizontalAlignment: Text.AlignHCenter
                }
                Spot {
                    field: cell.field
                    words: cell.words
                    prompt: ""
                    em: root.pane.em
                }
                BareButton {
                    id: giver

                    objectName: "ours-" + cell.ours
                    anchors.fill: parent
                    visible: cell.ours !== "" && !Editing.on
                    Accessible.name: qsTr("Our number", "title") + " " + cell.words
                    onClicked: {
                        root.asked = cell.ours;
                        pad.open();
                    }

                    Icon {
                        x: parent.width - width - Metrics.px(12)
                        anchors.verticalCenter: parent.verticalCenter
                        visible: cell.width > label.contentWidth + 3 * width
                        name: "keys"
                        colour: Colours.spare
                    }
                    FocusRing {
                        visible: giver.visualFocus
                    }
                }
            }
        }
    }
    ScrollKeys {
        view: sheet
        Accessible.name: root.caption
    }
    SheetLoader {
        id: pad

        sourceComponent: NumberPad {
            heading: qsTr("Our number", "title")
            range: qsTr("Leave it empty to rub it out.", "prose")
            onEntered: typed => settle(root.pane.give(root.asked, typed))
        }
    }
}
