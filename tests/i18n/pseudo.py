#!/usr/bin/env python3
"""Usage: pseudo.py FOLDER

Writes catalogues for two made-up languages into FOLDER, from the sources as they are. In qq each
text becomes "[!text!]"; a plural has three forms, and its form's number follows the "!". In ql each
text is half as long again, and so is each word.
"""
import re
import subprocess
import sys
import tempfile
from pathlib import Path

EXTRACT = Path(__file__).resolve().parents[2] / "assets/po/extract"
HEADER = r'''msgid ""
msgstr "Content-Type: text/plain; charset=UTF-8\n"
"Plural-Forms: nplurals=3; plural=n == 1 ? 0 : n % 10 == 2 ? 1 : 2;\n"
'''


def marked(text, form=""):
    """Line ends stay outside the marks, where msgfmt wants them."""
    return re.sub(r"^((?:\\n)*)(.*?)((?:\\n)*)$", rf'"\1[!{form}\2!]\3"', text, count=1)


def lengthened(text, form=""):
    """Each word is followed by its own start. Conversions and escapes stay as they are."""
    owed = 0.0

    def stretch(match):
        nonlocal owed
        owed += len(match[0]) / 2
        extra = match[1][:int(owed)] if match[1] else ""
        owed -= len(extra)
        return match[0] + extra

    return '"' + re.sub(r"\\.|%[-+.*\d]*(?:ll|l|z)?[a-zA-Z%]|([A-Za-z]+)|.", stretch, text) + '"'


def translate(entry, change):
    fields = dict(re.findall(r'^(msgid|msgid_plural) "(.*)"$', entry, re.M))
    head = entry[:entry.index("\nmsgstr")]
    if "msgid_plural" not in fields:
        return f"{head}\nmsgstr {change(fields['msgid'])}"
    forms = [fields["msgid"], fields["msgid_plural"], fields["msgid_plural"]]
    return head + "".join(f"\nmsgstr[{i}] {change(text, f'{i}:')}" for i, text in enumerate(forms))


def write_catalogues(folder):
    with tempfile.TemporaryDirectory() as scratch:
        template = Path(scratch) / "fiveline.pot"
        subprocess.run([EXTRACT, template], check=True)
        entries = template.read_text(encoding="utf-8").replace('"\n"', "").split("\n\n")[1:]
    for code, change in ("qq", marked), ("ql", lengthened):
        catalogue = Path(folder) / code / "LC_MESSAGES/fiveline.mo"
        catalogue.parent.mkdir(parents=True, exist_ok=True)
        text = "\n\n".join([HEADER, *(translate(entry, change) for entry in entries)])
        subprocess.run(["msgfmt", "--check-format", "-o", catalogue, "-"], check=True, input=text,
                       encoding="utf-8")


if __name__ == "__main__":
    write_catalogues(sys.argv[1])
