#!/usr/bin/env python3
"""Usage: pseudo.py FOLDER

Writes a catalogue for the made-up language qq into FOLDER, from the sources as they are. Each text
becomes "[!text!]". A plural has three forms, and its form's number follows the "!".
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


def translate(entry):
    fields = dict(re.findall(r'^(msgid|msgid_plural) "(.*)"$', entry, re.M))
    head = entry[:entry.index("\nmsgstr")]
    if "msgid_plural" not in fields:
        return f"{head}\nmsgstr {marked(fields['msgid'])}"
    forms = [fields["msgid"], fields["msgid_plural"], fields["msgid_plural"]]
    return head + "".join(f"\nmsgstr[{i}] {marked(text, f'{i}:')}" for i, text in enumerate(forms))


def write_catalogue(folder):
    with tempfile.TemporaryDirectory() as scratch:
        template = Path(scratch) / "fiveline.pot"
        subprocess.run([EXTRACT, template], check=True)
        entries = template.read_text(encoding="utf-8").replace('"\n"', "").split("\n\n")[1:]
    catalogue = Path(folder) / "qq/LC_MESSAGES/fiveline.mo"
    catalogue.parent.mkdir(parents=True, exist_ok=True)
    subprocess.run(["msgfmt", "--check-format", "-o", catalogue, "-"], check=True,
                   input="\n\n".join([HEADER, *map(translate, entries)]), encoding="utf-8")


if __name__ == "__main__":
    write_catalogue(sys.argv[1])
