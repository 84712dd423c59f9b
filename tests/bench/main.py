"""Times Woodward, and prints Markdown tables. `./run benchmarks` builds what this needs, and calls it."""
import argparse
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from interfaces import COLUMNS, Case
from light_scaling import measure_lights
from measure import bench, print_head, print_row
from race import Race
from scenes import GENERATED, lit_sponza

PARTS = ["scenes", "race", "start-up", "lights"]
SCENES = ["sponza", "street", "portrait", *GENERATED]


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="./run benchmarks", description=__doc__)
    parser.add_argument("--build", type=Path, required=True, help="the folder that holds the programs")
    parser.add_argument("--sponza", type=Path, help="Khronos's Sponza as a .glb file; the parts that need it are otherwise left out")
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--scenes", nargs="+", choices=SCENES, default=SCENES)
    parser.add_argument("--sizes", nargs="+", metavar="WxH", default=["640x360", "1920x1080", "3840x2160"])
    parser.add_argument("--race-size", metavar="WxH", default="1920x1080")
    return parser.parse_args()


def write_scene(scene: str, folder: Path, sponza: Path) -> Path:
    return (lit_sponza(sponza) if scene == "sponza" else GENERATED[scene]()).write(folder / f"{scene}.glb")


def source_of(scene: str, folder: Path, sponza: Path) -> str:
    if scene != "sponza" and scene not in GENERATED:
        return f"builtin:{scene}"
    with ProcessPoolExecutor(1) as apart:  # A child's peak memory is never less than its parent's.
        return str(apart.submit(write_scene, scene, folder, sponza).result())


def main() -> None:
    options = parse_options()
    build = options.build.resolve()
    folder = build / "benchmarks"
    folder.mkdir(exist_ok=True)
    device = bench(build / "woodward", [source_of("tiny", folder, options.sponza), "--size", "8x8", "--frames", "1"])["device"]
    frames, runs = (3, 1) if device["software"] else (100, 3)
    print(f"{device['renderer']}, {device['version']}. Scenes and pictures are in {folder}.")

    if "scenes" in options.parts:
        print_head("scene", "size", *COLUMNS)
        for scene in (scene for scene in options.scenes if scene != "sponza" or options.sponza):
            source = source_of(scene, folder, options.sponza)
            for size in options.sizes:
                print_row(scene, size, *Case(build, folder, source, size).measure(frames, runs))
    if not options.sponza:
        print("\nThe rest needs --sponza.")
        return
    if (build / "filament_bench").exists():
        race = Race(build, folder, options.sponza, options.race_size)
        if "race" in options.parts:
            race.frames(frames, ["auto"] if device["software"] else ["compute", "forward"])
        if "start-up" in options.parts:
            race.start_up()
    else:
        print("\nThe race needs Filament: ./run setup libfilament-dev")
    if "lights" in options.parts:
        measure_lights(build / "woodward", folder, options.sponza, frames)


if __name__ == "__main__":
    main()
