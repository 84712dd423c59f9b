"""Builds binary glTF files, or adds to one."""
import json
import math
import struct
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

Vector = tuple[float, float, float]
COMPONENTS = {"uint16": 5123, "uint32": 5125, "float32": 5126}
SHAPES = {1: "SCALAR", 2: "VEC2", 3: "VEC3", 4: "VEC4", 16: "MAT4"}


def looking_along(direction: ArrayLike) -> list[float]:
    """The quaternion that turns -Z onto a direction, without roll."""
    x, y, z = np.asarray(direction, float)
    yaw, pitch = math.atan2(-x, -z) / 2, math.atan2(y, math.hypot(x, z)) / 2
    return [math.cos(yaw) * math.sin(pitch), math.sin(yaw) * math.cos(pitch),
            -math.sin(yaw) * math.sin(pitch), math.cos(yaw) * math.cos(pitch)]


class Glb:
    def __init__(self, base: Path | None = None) -> None:
        self.doc: dict[str, Any] = {"asset": {"version": "2.0"}, "scenes": [{"nodes": []}], "buffers": [{}]}
        self.binary = bytearray()
        if base:
            data = base.read_bytes()
            if data[:4] != b"glTF":
                raise SystemExit(f"{base} is not a .glb file")
            end = 20 + struct.unpack_from("<I", data, 12)[0]
            self.doc, self.binary = json.loads(data[20:end]), bytearray(data[end + 8:])

    def add(self, kind: str, **fields: Any) -> int:
        self.doc.setdefault(kind, []).append(fields)
        return len(self.doc[kind]) - 1

    def add_root(self, **fields: Any) -> int:
        node = self.add("nodes", **fields)
        self.doc["scenes"][self.doc.get("scene", 0)]["nodes"].append(node)
        return node

    def accessor(self, values: ArrayLike, kind: str = "float32", bounded: bool = False) -> int:
        rows = np.asarray(values, kind)
        rows = rows.reshape(len(rows), -1)
        self.binary += bytes(-len(self.binary) % 4)
        view = self.add("bufferViews", buffer=0, byteOffset=len(self.binary), byteLength=rows.nbytes)
        self.binary += rows.tobytes()
        bounds = {"min": rows.min(0).tolist(), "max": rows.max(0).tolist()} if bounded else {}
        return self.add("accessors", bufferView=view, componentType=COMPONENTS[kind], count=len(rows),
                        type=SHAPES[rows.shape[1]], **bounds)

    def light(self, **fields: Any) -> dict[str, Any]:
        """The extensions of a node that holds a new light."""
        name = "KHR_lights_punctual"
        self.doc["extensionsUsed"] = sorted({*self.doc.get("extensionsUsed", []), name})
        lights = self.doc.setdefault("extensions", {}).setdefault(name, {}).setdefault("lights", [])
        lights.append(fields)
        return {name: {"light": len(lights) - 1}}

    def animate(self, node: int, path: str, values: ArrayLike, seconds_apart: float = 1) -> None:
        keys = np.asarray(values)
        clip = self.doc.setdefault("animations", [{"samplers": [], "channels": []}])[0]
        clip["channels"].append({"sampler": len(clip["samplers"]), "target": {"node": node, "path": path}})
        clip["samplers"].append({"input": self.accessor(np.arange(len(keys)) * seconds_apart, bounded=True),
                                 "output": self.accessor(keys)})

    def write(self, file: Path) -> Path:
        self.binary += bytes(-len(self.binary) % 4)
        self.doc["buffers"][0]["byteLength"] = len(self.binary)
        text = json.dumps(self.doc).encode()
        text += b" " * (-len(text) % 4)
        with file.open("wb") as output:
            output.write(struct.pack("<4sIII4s", b"glTF", 2, 28 + len(text) + len(self.binary), len(text), b"JSON") + text)
            output.write(struct.pack("<I4s", len(self.binary), b"BIN\0"))
            output.write(self.binary)
        return file
