"""CPU seconds to read one text in each format, against the seconds to build its vectors.

python -m tests.benchmarks.reading TEXT
"""

import csv
import io
import json
import sys
import tempfile
import textwrap
import time
from html import escape
from pathlib import Path

ROOT = Path(__file__).parents[2]
sys.path[:0] = [str(ROOT), str(ROOT / "tests" / "reading")]

from made_files import docx, epub, paragraph, pdf, xlsx, zipped  # noqa: E402

from core.model.pipeline import build  # noqa: E402
from core.reading import read  # noqa: E402
from core.settings import Settings  # noqa: E402


def formats(lines):
    rows = [["id", "stars", "text"], *([n, n % 5, line] for n, line in enumerate(lines))]
    csv.writer(table := io.StringIO()).writerows(rows)
    marked = [f"<p>{escape(line)}</p>" for line in lines]
    plain = [line.encode("ascii", "ignore").decode().translate(dict.fromkeys(map(ord, "(){}\\"))) for line in lines]
    wrapped = [piece for line in plain for piece in textwrap.wrap(line, 80)]
    yield "txt", "\n".join(lines)
    yield "csv", table.getvalue()
    yield "xlsx", xlsx(One=rows)
    yield "jsonl", "\n".join(json.dumps(dict(zip(rows[0], row, strict=True))) for row in rows[1:])
    yield "html", "".join(marked)
    yield "epub", epub(["".join(marked[n : n + 200]) for n in range(0, len(marked), 200)])
    yield "xml", f"<TEI><text>{''.join(marked)}</text></TEI>"
    yield "odt", zipped({"content.xml": f"<text>{''.join(marked)}</text>"})
    yield "docx", docx("".join(paragraph(escape(line)) for line in lines))
    yield "rtf", "{\\rtf1 " + "\\par\n".join(plain) + "}"
    yield "pdf", pdf([wrapped[n : n + 55] for n in range(0, len(wrapped), 55)])
    yield "srt", "".join(f"{n}\n00:00:01,000 --> 00:00:02,000\n{line}\n\n" for n, line in enumerate(wrapped))
    yield "chat", "".join(f"14/02/2025, 18:02 - {'AB'[n % 2]}nn: {line}\n" for n, line in enumerate(lines))
    yield "ris", "".join(f"TY  - JOUR\nTI  - A\nAB  - {line}\nER  - \n" for line in lines)
    yield "zip", zipped({f"{n}.txt": "\n".join(lines[n : n + 10]) for n in range(0, len(lines), 10)})


def timed(work, *arguments):
    start = time.process_time()
    return work(*arguments), time.process_time() - start


if __name__ == "__main__":
    text = Path(sys.argv[1])
    _, building = timed(build, read([text]), Settings())
    print(f"build {building:.2f}")
    with tempfile.TemporaryDirectory() as folder:
        for suffix, content in formats([line for line in text.read_text("utf-8").split("\n") if line.isprintable()]):
            path = Path(folder, f"text.{suffix}")
            path.write_bytes(content.encode() if isinstance(content, str) else content)
            print(f"{suffix} {timed(read, [path])[1]:.2f}", flush=True)
