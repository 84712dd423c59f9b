#!/usr/bin/env python3
"""Times a frame against the number of moving lights, and plots it.

usage: light_scaling.py WOODWARD SPONZA.glb PLOT.svg
"""
import base64
import json
import math
import random
import struct
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

COUNTS = [16, 64, 256, 1024, 4096, 16384, 65535]
NAVE = [(-11.0, 10.0), (0.3, 7.0), (-4.5, 4.0)]
SHOT = "--size 1920x1080 --eye=-7.5,2,-0.3 --target=0,2.8,-0.3 --fov 60 --preset bare --env none --play --time 1 --frames 30"


def light_range(count: int) -> float:
    """3 m, and less once there are over 128, so that about as many lights reach each point."""
    return 3 * min(1.0, (128 / count) ** (1 / 3))


def with_lights(glb: bytes, count: int) -> bytes:
    """The scene with seeded point lights under one node that slides."""
    end = 20 + struct.unpack_from("<I", glb, 12)[0]
    doc: dict[str, Any] = json.loads(glb[20:end])
    dice = random.Random(1)
    lights = [{"type": "point", "color": [dice.random() for _ in range(3)], "range": light_range(count)} for _ in range(count)]
    doc.setdefault("extensions", {})["KHR_lights_punctual"] = {"lights": lights}
    doc.setdefault("extensionsUsed", []).append("KHR_lights_punctual")
    parent = len(doc["nodes"])
    doc["scenes"][0]["nodes"].append(parent)
    doc["nodes"].append({"children": list(range(parent + 1, parent + 1 + count))})
    doc["nodes"] += [{"translation": [dice.uniform(*span) for span in NAVE], "extensions": {"KHR_lights_punctual": {"light": i}}}
                     for i in range(count)]

    keys = struct.pack("<8f", 0, 2, -0.5, 0, 0, 0.5, 0, 0)
    doc["buffers"].append({"byteLength": len(keys), "uri": "data:application/octet-stream;base64," + base64.b64encode(keys).decode()})
    doc["bufferViews"].append({"buffer": len(doc["buffers"]) - 1, "byteLength": len(keys)})
    view = {"bufferView": len(doc["bufferViews"]) - 1, "componentType": 5126, "count": 2}
    doc["animations"] = [{"samplers": [{"input": len(doc["accessors"]), "output": len(doc["accessors"]) + 1}],
                          "channels": [{"sampler": 0, "target": {"node": parent, "path": "translation"}}]}]
    doc["accessors"] += [{**view, "type": "SCALAR", "min": [0], "max": [2]}, {**view, "type": "VEC3", "byteOffset": 8}]

    text = json.dumps(doc).encode()
    text += b" " * (-len(text) % 4)
    return struct.pack("<4sIII4s", b"glTF", 2, 20 + len(text) + len(glb) - end, len(text), b"JSON") + text + glb[end:]


def measure(woodward: str, glb: bytes) -> dict[str, float]:
    with tempfile.TemporaryDirectory() as folder:
        scene, report = Path(folder, "scene.glb"), Path(folder, "report.json")
        scene.write_bytes(glb)
        subprocess.run([woodward, "bench", scene, "--json", report, *SHOT.split()], check=True, stdout=subprocess.DEVNULL)
        result = json.loads(report.read_text())
    passes: dict[str, float] = result["passes"]
    return {"frame": result["frame_ms"], "all GPU passes": sum(passes.values()),
            "assignment": sum(ms for name, ms in passes.items() if name.startswith("clusters"))}


def plot(rows: list[dict[str, float]]) -> str:
    top = math.ceil(max(max(row.values()) for row in rows))
    xs = [50 + 75 * i for i in range(len(COUNTS))]

    def y(ms: float) -> float:
        return round(250 - 220 * ms / top, 1)

    parts = ['<rect width="620" height="295" fill="white"/>', '<text x="240" y="288">moving lights</text>']
    parts += [f'<path d="M50 {y(ms)}H500" stroke="#ddd"/><text x="10" y="{y(ms) + 4}">{ms} ms</text>' for ms in range(top + 1)]
    parts += [f'<text x="{x}" y="268" text-anchor="middle">{count:,}</text>' for x, count in zip(xs, COUNTS)]
    for i, (name, color) in enumerate(zip(rows[0], ("#222", "#0072b2", "#d55e00"))):
        points = " ".join(f"{x},{y(row[name])}" for x, row in zip(xs, rows))
        parts.append(f'<polyline points="{points}" fill="none" stroke="{color}" stroke-width="2"/>')
        parts.append(f'<text x="515" y="{40 + 18 * i}" fill="{color}">{name}</text>')
    return '<svg xmlns="http://www.w3.org/2000/svg" width="620" height="295" font-family="sans-serif" font-size="12">\n' + "\n".join(parts) + "\n</svg>\n"


def main() -> None:
    if len(sys.argv) != 4:
        sys.exit(__doc__)
    rows = [measure(sys.argv[1], with_lights(Path(sys.argv[2]).read_bytes(), count)) for count in COUNTS]
    for count, row in zip(COUNTS, rows):
        print(count, ", ".join(f"{name} {ms:.3f}" for name, ms in row.items()))
    Path(sys.argv[3]).write_text(plot(rows))


if __name__ == "__main__":
    main()
