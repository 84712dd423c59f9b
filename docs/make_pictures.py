#!/usr/bin/python3
"""Renders the pictures of the README and the study guide: one pair, off and on, for each lesson of the viewer's tour."""
import argparse
import json
import math
import struct
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from PIL import Image

DOCS = Path(__file__).resolve().parent
LESSONS = DOCS.parent / "app/viewer/tour/lessons.json"

Json = dict[str, Any]


@dataclass
class Picture:
    """A JPEG of one or more jobs of `woodward batch`, side by side."""

    name: str
    path: Path
    jobs: list[Json]


def settings(items: list[str]) -> dict[str, str]:
    return dict(item.split("=", 1) for item in items)


def headline(name: str, size: str) -> Picture:
    return Picture(name, DOCS / f"{name}.jpg", [{"scene": f"builtin:{name}", "size": size, "frames": 48}])


def pair(lesson: Json) -> Picture:
    shot = {key: lesson[key] for key in ("scene", "camera", "time")} | {"size": "480x270", "frames": 16}
    if lesson.get("play"):
        shot |= {"play": True, "fps": 24}
    jobs = [shot | {"set": settings(lesson["set"] + lesson[state])} for state in ("off", "on")]
    return Picture(lesson["id"], DOCS / "pictures" / f"{lesson['id']}.jpg", jobs)


def lit_scan(glb: bytes) -> bytes:
    """The scanned head, in metres, under a hard key and a light from behind each ear."""
    end = 20 + struct.unpack_from("<I", glb, 12)[0]
    doc: Json = json.loads(glb[20:end])
    lights = []
    for azimuth, elevation, lux in [(48, 28, 3.2), (-165, 8, 14), (160, 5, 8)]:
        yaw, pitch = math.radians(azimuth) / 2, -math.radians(elevation) / 2
        rotation = [math.cos(yaw) * math.sin(pitch), math.sin(yaw) * math.cos(pitch),
                    -math.sin(yaw) * math.sin(pitch), math.cos(yaw) * math.cos(pitch)]
        doc["scenes"][0]["nodes"].append(len(doc["nodes"]))
        doc["nodes"].append({"rotation": rotation, "extensions": {"KHR_lights_punctual": {"light": len(lights)}}})
        lights.append({"type": "directional", "intensity": lux})
    doc.setdefault("extensions", {})["KHR_lights_punctual"] = {"lights": lights}
    doc.setdefault("extensionsUsed", []).append("KHR_lights_punctual")
    doc["materials"][0]["extras"] = {"woodward": {"model": "skin", "scatter_distance": [0.002, 0.0007, 0.0004]}}
    text = json.dumps(doc).encode()
    text += b" " * (-len(text) % 4)
    return struct.pack("<4s3I4s", b"glTF", 2, 20 + len(text) + len(glb) - end, len(text), b"JSON") + text + glb[end:]


def scan(model: Path, scratch: Path) -> Picture:
    scene = scratch / "scan.glb"
    scene.write_bytes(lit_scan(model.read_bytes()))
    shot = {"scene": str(scene), "size": "480x600", "eye": [-0.16, 0.06, 1.1], "target": [-0.008, 0.065, 0.03], "fov": 16,
            "env": "studio", "background": "0.002,0.005,0.012"}
    look = {"exposure.ev": 0, "env.intensity": 0.12}
    return Picture("scan", DOCS / "techniques/skin.jpg", [shot | {"set": look | {"sss.enabled": on}} for on in (False, True)])


def render(woodward: Path, pictures: list[Picture], frames: int | None, scratch: Path) -> None:
    jobs = [job | {"name": f"{picture.name}-{i}"} | ({"frames": frames} if frames else {})
            for picture in pictures for i, job in enumerate(picture.jobs)]
    job_list = scratch / "jobs.json"
    job_list.write_text(json.dumps({"version": 1, "defaults": {"output": "{name}.png"}, "jobs": jobs}))
    if status := subprocess.run([woodward.resolve(), "batch", job_list], check=False).returncode:
        sys.exit(status)


def save(picture: Picture, scratch: Path) -> None:
    parts = [Image.open(scratch / f"{picture.name}-{i}.png") for i in range(len(picture.jobs))]
    width, height = parts[0].size
    gap = 4
    sheet = Image.new("RGB", ((width + gap) * len(parts) - gap, height))
    for i, part in enumerate(parts):
        sheet.paste(part, (i * (width + gap), 0))
    picture.path.parent.mkdir(exist_ok=True)
    # Red neon and fine noise need their colour at full resolution.
    sheet.save(picture.path, quality=86 if len(parts) == 1 else 76, subsampling=0, optimize=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="street, portrait, scan or lessons' ids; by default, all")
    parser.add_argument("--woodward", type=Path, default=DOCS.parent / "build/woodward", help="the program")
    parser.add_argument("--scan", type=Path, help="Lee Perry-Smith's head as a textured .glb in metres, for the skin page")
    parser.add_argument("--frames", type=int, help="fewer frames make a quick, noisy draft")
    options = parser.parse_args()
    for file in (options.woodward, options.scan):
        if file and not file.is_file():
            parser.error(f"there is no file {file}")

    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        pictures = [headline("street", "1280x720"), headline("portrait", "1280x720")]
        lessons = json.loads(LESSONS.read_text(encoding="utf-8"))
        pictures += [pair(lesson) for lesson in lessons if lesson.get("pictured", True)]
        if options.scan:
            pictures.append(scan(options.scan, scratch))
        known = [picture.name for picture in pictures]
        if unknown := set(options.names) - set(known):
            parser.error(f"no picture is called {min(unknown)}; there are {', '.join(known)}")
        pictures = [picture for picture in pictures if picture.name in (options.names or known)]
        render(options.woodward, pictures, options.frames, scratch)
        for picture in pictures:
            save(picture, scratch)


if __name__ == "__main__":
    main()
