"""Plays one seat to the end of its game: python examples/client.py SEAT_LINK"""

import json
import random
import sys
import time
from urllib.error import HTTPError
from urllib.request import Request, urlopen

base, _, token = sys.argv[1].rstrip("/").partition("/play/")
headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}


def call(path, body=None):
    data = json.dumps(body).encode() if body else None
    with urlopen(Request(f"{base}/api/v1{path}", data, headers), timeout=30) as answer:
        return json.load(answer)


while (seat := call("/seat"))["status"] not in ("finished", "abandoned"):
    if not seat["decision"] or seat["status"] == "paused":
        time.sleep(0.2)  # Make this a minute or more in a game with people.
        continue
    move = random.choice(seat["legal_moves"])  # Your cunning goes here: see seat["view"].
    try:
        call("/seat/moves", {"decision": seat["decision"]["id"], "move": move})
        print(move)
    except HTTPError as error:
        if error.code != 409:  # 409: the question closed meanwhile, so look again.
            raise
print("Winner:", seat["winner"])
