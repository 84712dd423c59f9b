"""Times a frame against the number of moving lights, and plots it."""
import math
from pathlib import Path

from gltf import Glb
from measure import bench, print_head, print_row
from scenes import SPONZA_VIEWS, add_camera, lamps

COUNTS = [16, 64, 256, 1024, 4096, 16384, 65535]
COLUMNS = ("frame", "all GPU passes", "assignment")
SHOT = "--size 1920x1080 --preset bare --env none --play --time 1".split()


def with_moving_lights(sponza: Path, count: int) -> Glb:
    glb = Glb(sponza)
    add_camera(glb, *SPONZA_VIEWS["nave"])
    parent = glb.add_root(children=[glb.add("nodes", **lamp) for lamp in lamps(glb, count, seed=1)])
    glb.animate(parent, "translation", [(-0.5, 0, 0), (0.5, 0, 0)], 2)
    return glb


def plot(rows: list[list[float]]) -> str:
    longest = max(map(max, rows))
    step = 10 ** math.ceil(math.log10(longest / 12))
    lines = math.ceil(longest / step)
    xs = [60 + 75 * i for i in range(len(COUNTS))]

    def y(ms: float) -> float:
        return round(250 - 220 * ms / (lines * step), 1)

    parts = ['<rect width="630" height="295" fill="white"/>', '<text x="250" y="288">moving lights</text>']
    parts += [f'<path d="M60 {y(i * step)}H510" stroke="#ddd"/><text x="6" y="{y(i * step) + 4}">{i * step:g} ms</text>' for i in range(lines + 1)]
    parts += [f'<text x="{x}" y="268" text-anchor="middle">{count:,}</text>' for x, count in zip(xs, COUNTS)]
    for i, (name, color) in enumerate(zip(COLUMNS, ("#222", "#0072b2", "#d55e00"))):
        points = " ".join(f"{x},{y(row[i])}" for x, row in zip(xs, rows))
        parts.append(f'<polyline points="{points}" fill="none" stroke="{color}" stroke-width="2"/>')
        parts.append(f'<text x="525" y="{40 + 18 * i}" fill="{color}">{name}</text>')
    return '<svg xmlns="http://www.w3.org/2000/svg" width="630" height="295" font-family="sans-serif" font-size="12">\n' + "\n".join(parts) + "\n</svg>\n"


def measure_lights(woodward: Path, folder: Path, sponza: Path, frames: int) -> None:
    print_head("moving lights", *(f"{column}, ms" for column in COLUMNS))
    rows = []
    for count in COUNTS:
        report = bench(woodward, [with_moving_lights(sponza, count).write(folder / "lights.glb"), *SHOT, "--frames", str(frames)])
        passes: dict[str, float] = report["passes"]
        rows.append([report["frame_ms"], sum(passes.values()), sum(ms for name, ms in passes.items() if name.startswith("clusters"))])
        print_row(f"{count:,}", *rows[-1])
    (folder / "lights.svg").write_text(plot(rows))
