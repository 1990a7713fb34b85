#include "support/suite.h"

#include "options/runtime.h"

#include <QFileInfo>
#include <iostream>

namespace {

std::map<QString, hanoi::SuiteMain>& suites() {
    static std::map<QString, hanoi::SuiteMain> all;
    return all;
}

} // namespace

bool hanoi::addSuite(const char* file, SuiteMain run) noexcept {
    return suites().emplace(QFileInfo(file).baseName(), run).second;
}

int main(int count, char** arguments) {
    const auto suite = suites().find(count > 1 ? arguments[1] : "");
    if (suite == suites().end()) {
        std::cerr << "Name one of these suites:\n";
        for (const auto& each : suites())
            std::cerr << "  " << each.first.toStdString() << '\n';
        return 2;
    }
    arguments[1] = arguments[0];
    return hanoi::leaveWith(suite->second(count - 1, arguments + 1));
}
