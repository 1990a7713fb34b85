pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import HanoiLab
import HanoiLab.Models

// Behind the button ⋯: all else that this page and the window can do, and the choices that matter here.
Sheet {
    id: root

    required property Workspace workspace
    readonly property Preferences choices: workspace.preferences

    component Section: Item {
        id: section

        default property alias controls: flow.data
        property string heading

        width: sections.width
        height: flow.height

        Bilingual {
            y: (Metrics.touch - height) / 2
            x: Metrics.px(8)
            text: section.heading
            colour: Colours.muted
            alignment: Text.AlignLeft
            Accessible.role: Accessible.Heading
            Accessible.name: text
        }
        Flow {
            id: flow

            x: Metrics.px(170)
            width: parent.width - x
            spacing: Metrics.px(8)
        }
    }

    width: Math.min(Metrics.window.width - 2 * Metrics.pad, Metrics.px(1520))
    x: Metrics.window.width - width - Metrics.pad
    spoken: qsTr("More")
    closeText: qsTr("Done")
    closingIsNext: true

    Viewer {
        model: root.workspace.more
        active: root.visible
    }
    Flickable {
        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.preferredHeight: contentHeight
        contentHeight: sections.height + 2 * sections.y
        clip: true
        boundsBehavior: Flickable.StopAtBounds

        T.ScrollBar.vertical: ScrollMark {}

        Column {
            id: sections

            y: Metrics.px(6)
            width: root.availableWidth - Metrics.gap
            spacing: Metrics.px(14)

            Repeater {
                model: root.workspace.more.sections

                Section {
                    id: listed

                    required heading
                    required property bool offered
                    required property QtObject buttons
                    required property QtObject choices
                    required property QtObject switches

                    visible: offered

                    Repeater {
                        model: listed.buttons

                        PushButton {
                            required property UserAction row

                            objectName: row.name
                            visible: row.offered
                            enabled: row.enabled
                            text: row.title
                            glyph: row.glyph
                            ground: row.name === "present" || row.name === "leave" ? Colours.accentSoft : Colours.card
                            onClicked: {
                                const chosen = row;
                                root.close();
                                chosen.trigger();
                            }
                        }
                    }
                    Repeater {
                        model: listed.choices

                        ActionChoice {}
                    }
                    Repeater {
                        model: listed.switches

                        Toggle {
                            required property UserAction row

                            objectName: row.name
                            visible: row.offered
                            text: row.title
                            on: row.checked
                            onClicked: row.trigger()
                        }
                    }
                }
            }
            Section {
                visible: monitors.names.length > 1
                heading: qsTr("Present on")

                Monitors {
                    id: monitors
                }
                Choice {
                    text: qsTr("This monitor")
                    chosen: root.choices.monitor === ""
                    onClicked: root.choices.monitor = ""
                }
                Repeater {
                    model: monitors.names

                    Choice {
                        required property string modelData

                        objectName: "monitor" + modelData
                        text: modelData
                        chosen: root.choices.monitor === modelData
                        onClicked: root.choices.monitor = modelData
                    }
                }
            }
        }
    }
}
