"""`equipoise weights`: the fewest weights that balance every load, and why fewer cannot."""

import argparse

from equipoise.coins import weight_sets
from equipoise.commands import DONE
from equipoise.core.params import read_whole
from equipoise.words import Message


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("largest", metavar="LARGEST", help=Message("coins.what.largest").text())
    pans = Message("command.weights.pans").text()
    parser.add_argument("--pans", metavar="1|2", default="2", help=pans)
    parser.add_argument("--load", metavar="L", help=Message("command.weights.load").text())


def run(arguments: argparse.Namespace) -> int:
    largest = read_whole(arguments.largest, Message("coins.what.largest"), 1, None)
    pans = read_whole(arguments.pans, "--pans", 1, 2)
    chosen = weight_sets.weights(largest, pans)
    count, fewer = len(chosen), len(chosen) - 1
    reach = weight_sets.reach(count, pans)
    load = None if arguments.load is None else read_whole(arguments.load, "--load", 1, reach)
    print(*chosen, sep=", ")
    print(Message("command.weights.enough", count=count, reach=reach, pans=pans))
    if fewer:
        most = weight_sets.reach(fewer, pans)
        print(Message("command.weights.fewest", places=pans + 1, fewer=fewer, most=most))
    if load and (found := weight_sets.placing(chosen, load, pans)):
        beside, against = found
        print(" + ".join(map(str, [load, *beside])), "=", " + ".join(map(str, against)))
    return DONE
