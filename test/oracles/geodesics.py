"""Compares geo_distance with GeographicLib, on random and awkward pairs of points.

Run after a build, with Debian's python3-geographiclib: python3 test/oracles/geodesics.py
"""
import json
import random
import subprocess
import sys

from geographiclib.geodesic import Geodesic

random.seed(1)
uniform = random.uniform


def small():
    return random.choice([0, 1, -1]) * 10 ** uniform(-9, 0)


def pair(kind):
    lat, lon = uniform(-89, 89), uniform(-178, 178)
    return [round(x, 10) for x in [
        (lat, lon, uniform(-90, 90), uniform(-180, 180)),
        (lat, 0, -lat + small(), 180 - abs(small())),
        (lat, lon, lat + small(), lon + small()),
        (small(), 0, small(), random.choice([lon, 180 - abs(small())])),
        (90 - abs(small()), lon, random.choice([lat, 90 - abs(small()), abs(small()) - 90]), 0),
    ][kind]]


pairs = [pair(i % 5) for i in range(2000)]
requests = [{"id": "start", "method": "initialize", "params": {
    "protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": {"name": "oracle", "version": "1"}}}]
for i, points in enumerate(pairs):
    arguments = {name: f"{x:.10f}" for name, x in zip(["lat1", "lon1", "lat2", "lon2"], points)}
    requests.append({"id": i, "method": "tools/call", "params": {"name": "geo_distance", "arguments": {**arguments, "unit": "m"}}})
sent = "".join(json.dumps({"jsonrpc": "2.0", **request}) + "\n" for request in requests)
served = subprocess.run(["node", "dist/bin/reckoner.js", "--toolsets", "science"], input=sent, capture_output=True, text=True, check=True)
replies = {reply["id"]: reply["result"] for reply in map(json.loads, served.stdout.splitlines())}

worst, failures = 0, 0
for i, points in enumerate(pairs):
    ours, theirs = replies[i]["structuredContent"], Geodesic.WGS84.Inverse(*points)
    gap = abs(float(ours.get("result", "inf")) - theirs["s12"])
    # Bearings are compared on the random pairs: between nearly equal or opposite points, doubles do not fix them.
    turns = [abs((float(ours["details"][a]) - theirs[b] + 180) % 360 - 180)
             for a, b in [("initial_bearing", "azi1"), ("final_bearing", "azi2")] if i % 5 == 0 and ours["success"]]
    worst = max(worst, gap)
    if gap > 1e-7 or max(turns, default=0) > 1e-9:
        failures += 1
        print(points, ours, theirs["s12"])
print(f"{len(pairs)} pairs, {failures} failures, largest difference {worst:.1e} m")
sys.exit(failures > 0)
