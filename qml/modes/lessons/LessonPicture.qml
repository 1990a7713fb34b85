import QtQuick
import HanoiLab
import HanoiLab.Models

LessonCard {
    id: root

    required property PaneModel pane

    caption: pane.caption
    field: pane.field
    bare: true
    Accessible.role: Accessible.Graphic

    CoverPicture {
        anchors.fill: parent
        subject: root.pane.picture
        image: root.pane.image
        theme: Colours.theme
        radius: Metrics.cardRadius

        TapArea {
            enabled: Editing.on
            onTapped: Editing.tapped(root.pane.field)
        }
    }
}
