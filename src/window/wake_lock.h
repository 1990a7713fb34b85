#pragma once

#include <QObject>
#include <optional>

namespace hanoi {

class Workspace;

// Keeps the display from going to sleep while the workspace must stay awake.
class WakeLock : public QObject {
public:
    explicit WakeLock(const Workspace& workspace);
    ~WakeLock() override { want(false); }

private:
    void want(bool awake);
    void tellTheSystem();

    bool wanted_ = false;
    // The desktop answers a request with a cookie, which is needed to take the request back.
    [[maybe_unused]] bool asking_ = false;
    std::optional<unsigned> cookie_;
};

} // namespace hanoi
