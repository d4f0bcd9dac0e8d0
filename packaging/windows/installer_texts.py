"""Usage: installer_texts.py LOCALE_FOLDER

Prints the installer's languages, and its own sentences in each, as an NSIS script.
"""

import gettext
import sys
from typing import Callable

# NSIS's name for each catalogue's language. The first serves where Windows speaks none of them.
LANGUAGES = {"en": "English", "zh_CN": "SimpChinese", "zh_TW": "TradChinese", "ja": "Japanese",
             "ko": "Korean", "vi": "Vietnamese", "ru": "Russian", "cs": "Czech", "pl": "Polish",
             "de": "German", "es": "SpanishInternational"}
ESCAPES = str.maketrans({"$": "$$", '"': '$\\"', "\n": "$\\r$\\n"})


def sentences(_: Callable[[str], str]) -> dict[str, str]:
    return {
        # Translators: the Windows uninstaller says this.
        "WILL_BE_REMOVED": _("Fiveline will be removed. Your settings and games will be kept."),
        # Translators: the Windows installer says this. %s is a program, such as fiveline.exe.
        "CLOSE_FIRST": _("Close %s first."),
        # Translators: what Windows calls an .sgf or .psq file.
        "RECORD_NAME": _("Game record"),
    }


def main() -> None:
    for code, name in LANGUAGES.items():
        catalogue = gettext.translation("fiveline", sys.argv[1], [code], fallback=True)
        print(f"!insertmacro MUI_LANGUAGE {name}")
        for key, text in sentences(catalogue.gettext).items():
            quoted = text.translate(ESCAPES).replace("%s", "$R0")
            print(f'LangString {key} ${{LANG_{name.upper()}}} "{quoted}"')


if __name__ == "__main__":
    main()
