import QtQuick
import HanoiLab
import HanoiLab.Models

Page {
    required property Workspace workspace
}
