"""Times one scene at one size through each way of using Woodward, with default settings."""
import json
import os
import shutil
import subprocess
import time
from dataclasses import dataclass
from pathlib import Path

from measure import Command, bench, median_run, run

COLUMNS = ("frame, ms", "capture, s", "its memory, MiB", "viewer, s", "batch, s", "library, s")
TIME = 3
FURTHER_PICTURES = 2


@dataclass
class Case:
    build: Path
    folder: Path
    scene: str
    size: str

    @property
    def options(self) -> Command:
        return [self.scene, "--size", self.size, "--time", str(TIME)]

    def viewer_seconds(self) -> float | None:
        """From its start until a screenshot is on disk."""
        if "DISPLAY" not in os.environ or not shutil.which("xdotool"):
            return None
        start, screenshot = time.perf_counter(), self.folder / "woodward-001.png"
        private = {**os.environ, "XDG_STATE_HOME": str(self.folder)}  # The user's recent files stay as they are.
        with subprocess.Popen([self.build / "woodward", *self.options, "--frames", "1"], cwd=self.folder, env=private) as viewer:
            try:
                subprocess.run(["xdotool", "search", "--sync", "--onlyvisible", "--pid", str(viewer.pid), "--name", "Woodward",
                                "windowfocus", "--sync", "key", "--window", "0", "p"], check=True, timeout=60)
                while not screenshot.exists() and viewer.poll() is None:
                    time.sleep(0.005)
                seconds = time.perf_counter() - start
            finally:
                viewer.terminate()
        screenshot.unlink()
        return seconds

    def batch_seconds(self, first_picture: float) -> float:
        """For each picture after the first."""
        jobs = [{"time": TIME + i, "output": f"{i}.png"} for i in range(1 + FURTHER_PICTURES)]
        listing = self.folder / "jobs.json"
        listing.write_text(json.dumps({"version": 1, "defaults": {"scene": self.scene, "size": self.size, "frames": 1}, "jobs": jobs}))
        return (run([self.build / "woodward", "batch", listing]).seconds - first_picture) / FURTHER_PICTURES

    def library_seconds(self) -> float:
        """For each picture after the first."""
        return float(run([self.build / "library_bench", self.scene, *self.size.split("x"), str(FURTHER_PICTURES)]).output)

    def measure(self, frames: int, runs: int) -> list[float | None]:
        frame = bench(self.build / "woodward", [*self.options, "--play", "--frames", str(frames)])["frame_ms"]
        picture: Command = [self.build / "woodward", "capture", *self.options, "--frames", "1", "-o", self.folder / "picture.png"]
        run(picture)  # Fills the shader caches.
        capture = median_run(picture, runs)
        return [frame, capture.seconds, capture.mebibytes, self.viewer_seconds(), self.batch_seconds(capture.seconds), self.library_seconds()]
