pragma ComponentBehavior: Bound
import QtQuick
import HanoiLab
import HanoiLab.Models

// The choice between plain words, C++ and Python.
Row {
    id: root

    required property Preferences preferences

    component Form: CardTool {
        required property string form

        objectName: form
        highlighted: root.preferences.codeForm === form
        onClicked: root.preferences.codeForm = form
    }

    Form {
        form: "words"
        text: qsTr("Words")
    }
    Form {
        form: "cpp"
        text: "C++"
    }
    Form {
        form: "python"
        text: "Python"
    }
}
