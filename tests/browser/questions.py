"""A shared link to each route, for the test and the benchmark of a first visit."""

FIELD = "[data-square] input"
TILE, COIN = "[data-tile]", "[data-coin]"
# Each link, with what must be on the screen for its question to be seen and worked on.
QUESTIONS = {
    "#/": TILE,
    "#/tiles": TILE,
    "#/complete?rows=7,_,_;_,6,_;_,11,_&total=18": FIELD,
    "#/complete?shape=triangle&size=4&numbers=1..9&total=19": FIELD,
    "#/check?rows=4,9,2;3,5,7;8,1,7": FIELD,
    "#/build?n=13": "main input",
    "#/birthday?date=2014-03-09": "main input",
    "#/atlas?view=all&number=17": "main :is(a, button)",
    "#/worksheet?n=4&seed=7": "main input",
    "#/worksheet?sheet=1-3ew-3w6f000d00l01": "main table",
    "#/worksheet?sheet=1-3ew-3w6f000d00l01&solve=1": FIELD,
    "#/coins": COIN,
    "#/coins/ladder": "main a",
    "#/coins/odd?n=11&log=1-4.eq.5-8": COIN,
    "#/coins/odd?n=11&view=strategy": "main h1",
    "#/coins/odd?n=11&view=plan&plan=1v2": "main textarea",
    "#/coins/odd?n=11&view=real&log=1-4.eq.5-8": ".weighing-log li",
    "#/coins/custom?n=8&groups=2": COIN,
    "#/coins/bags?n=7": "main :is([data-coin], [data-bag])",
    "#/weights?largest=31": "main input",
    "#/learn": "main a[href^='#/learn/']",
    "#/learn/thirds": "main button",
    "#/code?task=odd-squares": "[data-editor] [role=textbox]",
}
