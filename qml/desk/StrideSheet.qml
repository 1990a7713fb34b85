pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import HanoiLab
import HanoiLab.Models

// How far one step goes.
Sheet {
    id: root

    required property Actions table

    component Stride: RowLayout {
        id: stride

        required property string name
        required property string meaning

        spacing: Metrics.pad

        ActionChoice {
            Layout.preferredWidth: Metrics.px(250)
            row: root.table.named(stride.name)
            onClicked: root.close()
        }
        Bilingual {
            text: stride.meaning
            colour: Colours.muted
            alignment: Text.AlignLeft
        }
    }

    heading: qsTr("How far does a step go?", "title")
    actions: Stepper {
        actions: root.table
        name: "out"
    }

    Stride {
        name: "byLine"
        meaning: qsTr("To the next line that the program runs.")
    }
    Stride {
        name: "byMove"
        meaning: qsTr("To the next move.")
    }
    Stride {
        name: "byCall"
        meaning: qsTr("To the next call, move or return.")
    }
    Stride {
        name: "byWholeCall"
        meaning: qsTr("A call is run at once, and its tower moves as one block.")
    }
}
