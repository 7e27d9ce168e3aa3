"""Texts to parse: the project's own, and seeded ones in every spelling."""

import json
import random
import re
import sys
from pathlib import Path

import tomllib

ROOT = Path(__file__).resolve().parents[2]

# Tokens are split at spaces, and a gap or none may stand between any two.
START = ["[ version : 1.1 ]", "[ size : 9 , 9 ]", "[ entrance : c ( 4 , 4 ) ]", "[ exit : 4 , +5 ]"]
START += ["[ terrain : c , 2.5 , #abc ]", "p 0 : e r r d ;"]
LINES = """[ unit : 007 ]
[ output-mode : java_int ]
[ exit : c ( 1 , 1 ) , c ( -0 , 2 ) ]
[ placeholder-char : STRING ]
[ placeholder-int : -1 , +0 ]
[ wall-color : COLOR ]
[ terrain : g , 1e2 , COLOR ]
[ terrain : e , wall , COLOR ]
[ actor : speedy , 1 , 2 ]
[ show-grid : false ]
r 1 : w ww p c pp ;
r +2 : ;
p 1 : x l u ( 2 ) r ( 0 ) ;
p 2 : c ( 3 , 3 ) d ( +1 ) ;
p 3 : p ( 0 , 1 ) ;
v : p ( 0 , 0 , 2 ) ;
v : p ( 0 , 1 , 1 , COLOR ) ;
vs : COLOR , c ( 4 , 4 ) , c ( 1 , 5 ) ;
vc : COLOR dashed arrows "A* // x" , c ( 4 , 4 ) ;
v : p ( 0 , 0 , 1 , COLOR "a" dotted ) ;
vc : COLOR , c ( 4 , 4 ) > c ( 4 , 5 ) ;""".splitlines()
COLORS = ["red", "cyan", "#0072b2", "#fff", "rgb ( 1 : 2 : 3 )", "rgb ( 0 , +9 : 255 )"]
STRINGS = [
    '"//"',
    r'".\"',
    r'"\"\\"',
    r'"\a"',
    r'"\"\"',
    '"];"',
    '"é🧱"',
    "#.",
    "./",
    "/.",
    "cc",
    "01",
    "rgbx",
    "#abc",
]
GAPS = ["", "", "", " ", "\t", "\xa0", "\ufeff", "  "]
COMMENTS = ["", "", "", "//", '// "a', "/// r0: w;"]
NOISE = [*'[]():;,>"\\/#=-+.01wpcrvexulé“\f\u2028\n\r', *GAPS, "//", "rgb"]


def written(cases: Path) -> list[str]:
    examples = [path.read_text("utf-8") for path in sorted(ROOT.glob("examples/*.maze"))]
    pages = [
        path.read_text("utf-8") for path in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
    ]
    fences = [
        text
        for page in pages
        for text in re.findall(r"^```mdl.*\n((?s:.*?))^```", page, re.MULTILINE)
    ]
    sources = [case["source"] for case in tomllib.loads(cases.read_text("utf-8"))["case"]]
    assert examples and fences and sources
    return examples + fences + sources


def generated(rng: random.Random) -> str:
    def spell(token):
        if token == "STRING":
            return rng.choice(STRINGS)
        return "".join(rng.choice([letter, letter, letter.upper()]) for letter in token)

    text = ""
    for line in START + rng.sample(LINES, 5):
        tokens = line.replace("COLOR", rng.choice(COLORS)).split()
        text += (
            "".join(rng.choice(GAPS) + spell(token) for token in tokens)
            + rng.choice(GAPS)
            + rng.choice(COMMENTS)
        )
        text += rng.choice(["\n", "\n", "\r\n", "\r", "\n\n", '\n # a "note\n'])
    return rng.choice([text, text.rstrip("\r\n")])


def mutated(rng: random.Random, text: str) -> str:
    at = rng.randrange(len(text) + 1)
    return text[:at] + rng.choice(NOISE) + text[at + rng.choice([0, 0, 1, 3]) :]


def samples(cases: Path) -> list[str]:
    rng = random.Random(1)
    own, made = written(cases), [generated(rng) for _ in range(1500)]
    return (
        own + made + [mutated(rng, rng.choice(texts)) for texts in (own, made) for _ in range(1500)]
    )


if __name__ == "__main__":
    json.dump(samples(Path(sys.argv[1])), sys.stdout)
