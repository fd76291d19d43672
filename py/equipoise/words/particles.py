"""Korean particles, whose form depends on the last sound of the value before them.

A text writes both forms, as in `{n}은(는)`: 은(는), 이(가), 을(를), 과(와) or 으로(로).
"""

import re

# A fraction is read with its numerator last.
_PAIR = re.compile(r"(?:(\d+)/\d+|([^\W_]))[”’)]*(은\(는\)|이\(가\)|을\(를\)|과\(와\)|으로\(로\))")
_RIEUL = 8
_FINALS = dict.fromkeys("178lr", _RIEUL) | dict.fromkeys("036mn", 1)
"""The last sound of each digit's and letter's Korean name, if it is a consonant."""


def settle_particles(text: str) -> str:
    def choose(match: re.Match[str]) -> str:
        char, pair = (match[1] or match[2])[-1].lower(), match[3]
        final = (ord(char) - ord("가")) % 28 if "가" <= char <= "힣" else _FINALS.get(char)
        closed, open_ = pair[:-1].split("(")
        is_open = not final or (final == _RIEUL and open_ == "로")
        return match[0].removesuffix(pair) + (open_ if is_open else closed)

    return _PAIR.sub(choose, text) if "(" in text and not text.isascii() else text
