pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import HanoiLab
import HanoiLab.Models

// What to do now: copy the toy, or make the named move.
Card {
    id: root

    required property GuideMode mode

    implicitHeight: Metrics.px(Metrics.bilingual ? 260 : 220)

    Words {
        anchors.fill: parent
        anchors.margins: Metrics.pad
        visible: root.mode.matching
        text: qsTr("Tap the rings until the picture matches your toy. Ring 1 is the one at the tip.", "prose")
        font.pixelSize: Metrics.px(44)
        fontSizeMode: Text.Fit
        wrapMode: Text.Wrap
        horizontalAlignment: Text.AlignHCenter
    }
    RowLayout {
        anchors.fill: parent
        visible: !root.mode.matching
        spacing: Metrics.px(30)

        Words {
            objectName: "guideMove"
            Layout.fillHeight: true
            Layout.preferredWidth: root.width * 0.34
            text: root.mode.move
            color: root.mode.finished ? Colours.good : Colours.accent
            font.pixelSize: Metrics.px(170)
            font.bold: true
            fontSizeMode: Text.Fit
            lineHeight: 0.75
            horizontalAlignment: Text.AlignHCenter
        }
        ColumnLayout {
            Words {
                Layout.fillWidth: true
                Layout.fillHeight: true
                Layout.preferredHeight: 0
                text: root.mode.instruction
                font.pixelSize: Metrics.px(64)
                fontSizeMode: Text.Fit
            }
            RowLayout {
                Layout.fillHeight: false
                Layout.bottomMargin: Metrics.gap
                spacing: Metrics.px(8)

                Words {
                    visible: coming.count > 0
                    text: qsTr("Then")
                    color: Colours.muted
                    font.pixelSize: Metrics.caption
                }
                LayoutRepeater {
                    id: coming

                    model: root.mode.coming

                    Rectangle {
                        id: chip

                        required property string label

                        implicitWidth: next.implicitWidth + Metrics.px(24)
                        implicitHeight: Metrics.px(66)
                        radius: Metrics.radius
                        color: Colours.page

                        Words {
                            id: next

                            anchors.centerIn: parent
                            text: chip.label
                            font.pixelSize: Metrics.px(Metrics.wide ? 36 : 27)
                        }
                    }
                }
            }
        }
    }
}
