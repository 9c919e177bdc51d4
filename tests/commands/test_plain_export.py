"""A launch is mostly imports, so a plain export loads only what it needs."""

import subprocess
import sys
from pathlib import Path

PROGRAM = "import sys, main; assert main.main(sys.argv[1:]) == 0; print(*sys.modules)"


def test_vectors_need_no_learning_and_no_window(tmp_path):
    (text := tmp_path / "text.txt").write_text("The cat sat on the mat. The dog sat on the log.\n" * 5)
    command = [sys.executable, "-c", PROGRAM, "export", text, "-o", tmp_path / "vectors.csv"]
    loaded = subprocess.check_output(command, cwd=Path(__file__).parents[2], text=True).split()
    assert [name for name in loaded if name.startswith(("core.coding", "core.views.map", "ui", "PySide6"))] == []
