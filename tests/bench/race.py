"""Woodward beside Filament, on the same files in the same run."""
import shutil
from dataclasses import dataclass
from pathlib import Path

from measure import Command, Run, bench, print_head, print_row, run
from scenes import SPONZA_VIEWS, lit_sponza

LIGHTING = "--camera 0 --time 7 --preset bare --env white --set env.intensity=0.15".split()
EFFECTS = ("shadows.enabled=true shadows.local_lights=0 ao.enabled=true taa.enabled=true bloom.enabled=true "
           "dof.mode=bokeh dof.focus_distance=8 dof.f_stop=0.5").split()
SETTINGS = {"lighting": LIGHTING, "full": LIGHTING + [f"--set={effect}" for effect in EFFECTS]}


@dataclass
class Race:
    build: Path
    folder: Path
    sponza: Path
    size: str

    def filament(self, scene: Path, effects: str, frames: int, picture: Path, **environment: str) -> Run:
        # llvmpipe offers this extension, but Filament's shaders for it do not compile there.
        return run([self.build / "filament_bench", scene, effects, *self.size.split("x"), str(frames), picture],
                   MESA_EXTENSION_OVERRIDE="-GL_EXT_shader_framebuffer_fetch", **environment)

    def frames(self, count: int, paths: list[str]) -> None:
        print_head("view", "effects", "Filament, ms", *(column for path in paths for column in (f"`{path}`, ms", "ratio")))
        for seed, view in enumerate(SPONZA_VIEWS, 1):
            scene = lit_sponza(self.sponza, view=view, seed=seed).write(self.folder / "race.glb")
            for effects, settings in SETTINGS.items():
                theirs = float(self.filament(scene, effects, count, self.folder / f"filament-{view}-{effects}.png").output.split()[-1])
                shot: Command = [scene, *settings, "--size", self.size, "--play", "--frames", str(count)]
                ours = [bench(self.build / "woodward", [*shot, f"--set=shading.path={path}"])["frame_ms"] for path in paths]
                print_row(view, effects, theirs, *(figure for ms in ours for figure in (ms, theirs / ms)))

    def start_up(self) -> None:
        """From the start of the process to one frame on disk, with every shader cache empty and then with them filled."""
        print_head("shader caches", "Filament, s", "Woodward, s", "Filament, MiB", "Woodward, MiB")
        scene, cache = lit_sponza(self.sponza).write(self.folder / "race.glb"), self.folder / "cache"
        caches = {name: str(cache) for name in ("WOODWARD_CACHE", "MESA_SHADER_CACHE_DIR", "__GL_SHADER_DISK_CACHE_PATH")}
        shutil.rmtree(cache, ignore_errors=True)
        cache.mkdir()
        for state in ("cold", "warm"):
            theirs = self.filament(scene, "full", 0, self.folder / "filament-first.png", **caches)
            ours = run([self.build / "woodward", "capture", scene, *SETTINGS["full"], "--size", self.size, "--frames", "1",
                        "-o", self.folder / "woodward-first.png"], **caches)
            print_row(state, theirs.seconds, ours.seconds, theirs.mebibytes, ours.mebibytes)
