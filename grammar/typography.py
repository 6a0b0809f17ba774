"""One spelling for characters that keyboards, word processors and PDFs write in many ways."""

import re

_SUPERSCRIPTS = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺ᶜ", "0123456789-+c")
_FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
_PLAIN = str.maketrans(
    {
        **dict.fromkeys("“”„«»", '"'),
        **dict.fromkeys("‘’", "'"),
        **dict.fromkeys("‐‑‒–—−", "-"),
        **dict.fromkeys("\u00ad\u200b\u200c\u200d\u2060\ufeff\ufe0f", ""),
        "½": " 1/2",
        "⅓": " 1/3",
        "⅔": " 2/3",
        "¼": " 1/4",
        "¾": " 3/4",
        "⁄": "/",
        "…": ".",
    }
)
_LIST_MARK = re.compile(
    r"(?m)^ *(?:[0-9]{1,2}[.)]|[a-h]\)) +(?=\S)|(?<!\S)\((?:[a-h]|i{1,3}|iv)\) +(?=\S)"
    r"|(?:(?<=[.,;:?] )|(?<=ind ))[a-h]\) +(?=P)"
)
_HYPHENATED_NUMBER = re.compile(
    r"(?i)(?<![\w-])(?:[0-9]+|one)-(?:in|to)-[\w-]+|\b[a-z]{3,5}ty-(?:one|two|three|four|five|six"
    r"|seven|eight|nine)\b|\b(?:one|two|three|four)-(?:half|third|quarter|fifth|tenth)s?\b"
)


def tidy(text: str) -> str:
    """The message in plain characters, with nothing that could steer a terminal."""
    if not text.isascii():
        # Unicode's own compatibility form is no use here: it would turn 10⁹ into 109.
        text = re.sub("[⁰¹²³⁴-⁹⁻⁺ᶜ]+", lambda run: "^" + run[0].translate(_SUPERSCRIPTS), text)
        text = text.translate(_FULL_WIDTH).translate(_PLAIN)
    if not text.isprintable():
        text = "\n".join(
            "".join(character if character.isprintable() else " " for character in line)
            for line in text.splitlines()
        )
    if "-" in text:
        text = _HYPHENATED_NUMBER.sub(lambda number: number[0].replace("-", " "), text)
    if "\n" in text or ")" in text:
        text = _LIST_MARK.sub("", text)
    return text.strip()
