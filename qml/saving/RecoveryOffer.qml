import QtQuick
import HanoiLab.Models

Item {
    required property Workspace workspace
}
