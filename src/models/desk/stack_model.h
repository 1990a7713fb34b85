#pragma once

#include "models/desk/desk_pane.h"
#include "session/track.h"

#include <set>

namespace hanoi {

// The calls that are under way, the outermost first, as a table with a column for each parameter.
// Its text is set in the font of code, so every width is a number of letters.
class StackModel : public hanoi::DeskPane {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The desk owns it")
    Q_PROPERTY(QAbstractItemModel* frames READ frames CONSTANT)
    Q_PROPERTY(QString parameters READ parameters NOTIFY parametersChanged)
    Q_PROPERTY(int nameColumns READ nameColumns NOTIFY nameColumnsChanged)
    Q_PROPERTY(int tableColumns READ tableColumns NOTIFY tableColumnsChanged)
    Q_PROPERTY(int leastColumns READ leastColumns NOTIFY leastColumnsChanged)
    Q_PROPERTY(int roomyColumns READ roomyColumns NOTIFY roomyColumnsChanged)
    Q_PROPERTY(bool needsNames READ needsNames NOTIFY needsNamesChanged)
    Q_PROPERTY(int deepest READ deepest NOTIFY deepestChanged)
    Q_PROPERTY(int depth READ depth NOTIFY depthChanged)
    Q_PROPERTY(int shownRow READ shownRow NOTIFY shownRowChanged)

public:
    struct Row {
        QString signature; // "hanoi(n=3, source=A, spare=B, target=C)"
        QString name;
        QString values;   // As StyledText, lined up under the parameters.
        QString activity; // "waits at line 3"
        QString line;     // "line 3", for where there is no room for that.
    };

    explicit StackModel(Desk& desk);

    RowModel<Row>* frames() { return &frames_; }
    int depth() const { return frames_.rowCount(); }
    // The row of the frame that the other panes show, or -1.
    int shownRow() const;
    Q_INVOKABLE void lookAt(int row);

    // The heading of the table, as StyledText.
    QString parameters() const { return parameters_; }
    int nameColumns() const { return nameColumns_; }
    int tableColumns() const { return tableColumns_; }
    // With only a frame's line, and with its whole activity.
    int leastColumns() const;
    int roomyColumns() const;
    // Whether more than one function runs, so that the values alone would not tell the call.
    bool needsNames() const { return functions_.size() > 1; }
    // The most frames that the replay will ever have.
    int deepest() const { return deepest_; }

signals:
    void parametersChanged();
    void nameColumnsChanged();
    void tableColumnsChanged();
    void leastColumnsChanged();
    void roomyColumnsChanged();
    void needsNamesChanged();
    void deepestChanged();
    void depthChanged();
    void shownRowChanged();

protected:
    void refresh() override;

private:
    struct Column {
        QString parameter;
        QString title;
        QString role;
        int width;
    };

    void makeColumns();
    void makeRoomFor(const Node& node, int levels);
    QString lineText(int number) const;
    QString activityText(int number, bool isRunning) const;
    Row rowOf(const Frame& frame, bool isRunning) const;

    std::tuple<TrackPtr, CodeForm, Language, PegNames> source_;
    Listing listing_;
    std::vector<Column> columns_;
    std::set<std::string_view> functions_;
    QString parameters_;
    int nameColumns_ = 0;
    int tableColumns_ = 0;
    int asideColumns_ = 0; // For the values of a frame that stands outside the table.
    int deepest_ = 0;
    RowModel<Row> frames_;
};

} // namespace hanoi
