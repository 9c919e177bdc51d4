"""Brings the Chinese catalogue up to date with the source: `python -m resources.translations.update`.

It lists what is still to be translated in zh_CN.ts (with any editor, or Qt Linguist); run it again afterwards to
compile zh_CN.qm. The translations are model-written. Qt's own extractor cannot see `tr_count` or `phrase`.
"""

import ast
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import PySide6

from ui.translation import CONTEXT, QT_GAPS

CATALOGUE = Path(__file__).with_name("zh_CN.ts")
COMPILED = CATALOGUE.with_suffix(".qm")
_ROOT = Path(__file__).resolve().parents[2]
_TEMPLATE_ARGUMENTS = {"tr": slice(1), "phrase": slice(1), "tr_count": slice(1, 3)}


def templates() -> set[str]:
    found = set()
    for path in (_ROOT / "main.py", *_ROOT.glob("core/**/*.py"), *_ROOT.glob("ui/**/*.py")):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Call) and isinstance(node.func, ast.Name):
                for argument in node.args[_TEMPLATE_ARGUMENTS.get(node.func.id, slice(0))]:
                    found |= _literals(argument)
    return found


def _literals(node: ast.expr) -> set[str]:
    if isinstance(node, ast.IfExp):
        return _literals(node.body) | _literals(node.orelse)
    return {node.value} if isinstance(node, ast.Constant) and isinstance(node.value, str) else set()


def read() -> dict[str, str]:
    messages = ElementTree.parse(CATALOGUE).iter("message")
    return {message.findtext("source", ""): message.findtext("translation", "") for message in messages}


def write(translations: dict[str, str]) -> None:
    root = ElementTree.Element("TS", version="2.1", language=CATALOGUE.stem, sourcelanguage="en")
    for name, sources in {CONTEXT: sorted(translations), **QT_GAPS}.items():
        context = ElementTree.SubElement(root, "context")
        ElementTree.SubElement(context, "name").text = name
        for source in sources:
            message, text = ElementTree.SubElement(context, "message"), translations.get(source, "")
            ElementTree.SubElement(message, "source").text = source
            ElementTree.SubElement(message, "translation", {} if text else {"type": "unfinished"}).text = text
    ElementTree.indent(root)
    text = ElementTree.tostring(root, encoding="unicode", short_empty_elements=False)
    CATALOGUE.write_bytes(f'<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE TS>\n{text}\n'.encode())


def main() -> int:
    known = read()
    merged = {template: known.get(template, "") for template in templates()}
    write(merged)
    subprocess.run([Path(PySide6.__file__).with_name("lrelease"), "-silent", CATALOGUE, "-qm", COMPILED], check=True)
    missing = sorted(template for template, translation in merged.items() if not translation)
    for template in missing:
        print(repr(template))
    print(f"{len(missing)} of {len(merged)} are untranslated.")
    return bool(missing)


if __name__ == "__main__":
    sys.exit(main())
