import QtQuick
import HanoiLab
import HanoiLab.Models

// A cup and a word, for the side that has won or tied.
Rectangle {
    id: root

    property alias text: word.text

    width: row.width + 2 * Metrics.px(36)
    height: Metrics.px(132)
    radius: Metrics.px(40)
    color: Colours.ofDisc(3)
    border.color: Colours.discInk
    border.width: Metrics.stroke

    Row {
        id: row

        anchors.centerIn: parent
        spacing: Metrics.gap

        Stroke {
            anchors.verticalCenter: parent.verticalCenter
            width: Metrics.px(84)
            height: width
            outline: "M7 4H17V10A5 5 0 0 1 7 10ZM7 6H3C3 10 5 11 7 11M17 6H21C21 10 19 11 17 11M12 15V20M8 20H16"
            view: Qt.rect(0, 0, 24, 24)
            colour: Colours.discInk
            thickness: 1.8
        }
        Words {
            id: word

            height: root.height
            color: Colours.discInk
            font.pixelSize: Metrics.px(Metrics.bilingual ? 46 : 68)
            font.bold: true
            lineHeight: Metrics.bilingual ? 0.78 : 1
        }
    }
}
