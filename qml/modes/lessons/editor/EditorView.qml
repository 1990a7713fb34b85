pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import HanoiLab
import HanoiLab.Models

// A page of the lesson that is being edited.
Item {
    id: root

    required property LessonsMode mode
    readonly property LessonEditor editor: mode.editor
    property BoardSetup board
    property bool figureIsAnswer: false

    component Shared: Binding {
        target: Editing
        when: root.visible
        restoreMode: Binding.RestoreNone
    }

    function chooseFigure(isAnswer: bool): void {
        figureIsAnswer = isAnswer;
        figures.open();
    }

    // The next page is made before this one is destroyed, but after it is hidden.
    onVisibleChanged: Editing.on = visible
    Component.onCompleted: Editing.on = true

    Viewer {
        model: root.editor
        active: root.visible
    }
    Shared {
        property: "flawed"
        value: root.editor.flawedSpots
    }
    Shared {
        property: "written"
        value: root.editor.card.spot
    }
    Connections {
        function onTapped(field: string): void {
            if (field === "start")
                root.editor.goTo(root.editor.page);
            else
                root.editor.write(field);
        }

        function onBoardTapped(setup: QtObject): void {
            root.board = setup as BoardSetup;
            root.editor.finishWriting();
            boards.open();
        }

        target: Editing
        enabled: root.visible
    }
    TapArea {
        onTapped: root.editor.finishWriting()
    }
    LessonPage {
        id: page

        anchors.fill: parent
        player: root.editor.player
        actions: root.mode.actions
        editor: root.editor

        EditorAlert {
            Layout.fillWidth: true
            editor: root.editor
        }
        EditorBar {
            Layout.topMargin: Metrics.px(14)
            mode: root.mode
        }
    }
    EditorHeader {
        width: parent.width
        editor: root.editor
        header: page.header
    }
    WritingPopup {
        mode: root.mode
        visible: root.visible && card.open
    }
    DropArea {
        objectName: "editorDrops"
        anchors.fill: parent
        onEntered: drag => drag.accepted = drag.hasUrls
        onDropped: drop => root.mode.dropOnEditor(drop.urls[0])

        Rectangle {
            anchors.fill: parent
            visible: (parent as DropArea).containsDrag
            radius: Metrics.cardRadius
            color: Qt.alpha(Colours.accent, 0.1)
            border.color: Colours.accent
            border.width: Metrics.px(4)
        }
    }
    SheetLoader {
        id: pages

        sourceComponent: PagesSheet {
            mode: root.mode
        }
    }
    SheetLoader {
        id: additions

        sourceComponent: AddSheet {
            editor: root.editor
            onPictureAsked: place => pictures.chooseFor(place)
            onOtherLessonAsked: others.open()
        }
    }
    SheetLoader {
        id: others

        sourceComponent: OtherLessonSheet {
            editor: root.editor
        }
    }
    SheetLoader {
        id: boards

        sourceComponent: BoardSheet {
            gallery: root.mode.setup
            setup: root.board
        }
    }
    SheetLoader {
        id: figures

        sourceComponent: FigureSheet {
            gallery: root.mode.setup
            card: root.editor.card
            isAnswer: root.figureIsAnswer
            onPadAsked: pad.open()
        }
    }
    SheetLoader {
        id: pad

        sourceComponent: NumberPad {
            heading: qsTr("The right answer", "title")
            onEntered: typed => settle(root.editor.card.answerBy(typed))
        }
    }
    FileChooser {
        id: pictures

        property int place
        property url folder: root.mode.picturesFolder()

        function chooseFor(wanted: int): void {
            pictures.place = wanted;
            pictures.chooseIn(pictures.folder, false);
        }

        title: qsTr("Open a picture")
        filter: qsTr("Pictures") + " (*.png *.jpg *.jpeg)"
        onChosen: file => {
            pictures.folder = file.toString().replace(/[^/]*$/, "");
            root.editor.openPicture(file, pictures.place);
        }
    }
    LessonFileSaver {
        mode: root.mode
    }
    OnAction {
        action: root.mode.actions.named("editorPages")
        onTriggered: pages.open()
    }
    OnAction {
        action: root.mode.actions.named("editorAdd")
        onTriggered: additions.open()
    }
    OnAction {
        action: root.editor.card.tools.named("insertFigure")
        onTriggered: root.chooseFigure(false)
    }
    OnAction {
        action: root.editor.card.tools.named("changeAnswer")
        onTriggered: root.chooseFigure(true)
    }
    OnAction {
        action: root.editor.card.tools.named("openPicture")
        onTriggered: pictures.chooseFor(LessonEditor.Fitting)
    }
    OnAction {
        action: root.editor.card.tools.named("pastePicture")
        onTriggered: root.editor.pastePicture(LessonEditor.Fitting)
    }
}
