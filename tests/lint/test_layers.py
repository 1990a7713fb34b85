"""scripts/layers on small made-up trees."""
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

SCRIPT = Path(__file__).resolve().parents[2] / "scripts" / "layers"


def lint(files):
    with tempfile.TemporaryDirectory() as root:
        for name, text in files.items():
            Path(root, name).parent.mkdir(parents=True, exist_ok=True)
            Path(root, name).write_text(text)
        run = subprocess.run([sys.executable, SCRIPT, root], capture_output=True, text=True)
        return run.returncode, run.stdout


class Layers(unittest.TestCase):
    def refuses(self, reason, files):
        status, said = lint(files)
        self.assertEqual(status, 1)
        self.assertIn(reason, said)

    def test_an_include_may_go_down(self):
        self.assertEqual(lint({"src/text/a.h": '#include "core/b.h"\n#include <QString>'})[0], 0)

    def test_up_a_layer(self):
        self.refuses("higher layer", {"src/core/a.h": '#include "text/b.h"'})
        self.refuses("higher layer", {"src/core/a.h": "#include <text/b.h>", "src/text/b.h": ""})
        self.refuses("not named from the top", {"src/core/a.h": '#include "core/../text/b.h"'})
        self.refuses("higher layer", {"src/models/modes/play/a.h": '#include "models/shell/workspace.h"'})

    def test_a_cycle(self):
        self.refuses("core/a.h -> core/b.h -> core/a.h",
                     {"src/core/a.h": '#include "core/b.h"', "src/core/b.h": '#include "core/a.h"'})

    def test_from_one_mode_into_another(self):
        self.refuses("another mode", {"src/models/modes/play/a.cpp": '#include "models/modes/duel/b.h"'})
        self.refuses("another mode", {"qml/modes/play/A.qml": "Item { Side {} }", "qml/modes/duel/Side.qml": ""})
        self.refuses("another mode", {"qml/modes/play/A.qml": "Item { property DuelMode duel }",
                                      "src/models/modes/duel/b.h": "class DuelMode { Q_OBJECT QML_ELEMENT };"})

    def test_a_folder_without_a_layer(self):
        self.refuses("no layer", {"src/extras/a.h": ""})


if __name__ == "__main__":
    unittest.main()
