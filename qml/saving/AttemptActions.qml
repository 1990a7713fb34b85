import QtQuick
import QtQuick.Layouts
import HanoiLab.Models

RowLayout {
    required property Workspace workspace
}
