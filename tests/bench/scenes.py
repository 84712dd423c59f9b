"""The scenes that are timed. In each the camera and the sun sway, so that nothing can be kept between frames."""
import colorsys
import math
import random
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gltf import Glb, Vector, looking_along

Floats = NDArray[np.float64]
SUN = (0.25, -1.0, 0.18)
NAVE = [(-11.0, 10.0), (0.3, 7.0), (-4.5, 4.0)]
SPONZA_VIEWS: dict[str, tuple[Vector, Vector]] = {
    "nave": ((-7.5, 2.0, -0.3), (0.0, 2.8, -0.3)),
    "gallery": ((8.0, 5.6, 3.2), (-2.0, 3.5, -2.0)),
    "aisle": ((-9.0, 1.6, -3.6), (3.0, 1.8, -1.5)),
}


def add_swaying(glb: Glb, direction: Vector, **fields: Any) -> None:
    node = glb.add_root(rotation=looking_along(direction), **fields)
    aside = np.array([0, 0, 0.02 * math.hypot(*direction)])
    glb.animate(node, "rotation", [looking_along(direction + aside * math.sin(key * math.pi / 2)) for key in range(9)])


def add_camera(glb: Glb, eye: Vector, target: Vector) -> None:
    lens = {"yfov": math.radians(60), "aspectRatio": 16 / 9, "znear": 0.1, "zfar": 100 * max(1, math.hypot(*eye) / 20)}
    direction = (target[0] - eye[0], target[1] - eye[1], target[2] - eye[2])
    add_swaying(glb, direction, translation=eye, camera=glb.add("cameras", type="perspective", perspective=lens))


def staged(glb: Glb, eye: Vector, target: Vector) -> Glb:
    add_camera(glb, eye, target)
    add_swaying(glb, SUN, extensions=glb.light(type="directional", color=[1, 0.95, 0.85], intensity=5))
    return glb


def lamps(glb: Glb, count: int, seed: int) -> list[dict[str, Any]]:
    """Nodes with point lights, all through Sponza. Past 255 their range shrinks, so that no more reach each point."""
    dice = random.Random(seed)
    reach = 3.0 if count <= 255 else 3 * (128 / count) ** (1 / 3)
    return [{"translation": [dice.uniform(*span) for span in NAVE],
             "extensions": glb.light(type="point", color=colorsys.hsv_to_rgb(dice.random(), 0.7, 1),
                                     intensity=4 * (reach / 3) ** 2, range=reach)} for _ in range(count)]


def lit_sponza(sponza: Path, lights: int = 124, view: str = "nave", seed: int = 1) -> Glb:
    glb = staged(Glb(sponza), *SPONZA_VIEWS[view])
    for lamp in lamps(glb, lights, seed):
        glb.add_root(**lamp)
    return glb


def grid_mesh(glb: Glb, points: Floats, color: Vector, **attributes: int) -> int:
    """A smooth surface through rows of points."""
    normals = np.cross(np.gradient(points, axis=0), np.gradient(points, axis=1))
    normals /= np.linalg.norm(normals, axis=2, keepdims=True)
    numbers = np.arange(points[..., 0].size, dtype=np.uint32).reshape(points.shape[:2])
    a, b, c, d = numbers[:-1, :-1], numbers[1:, :-1], numbers[1:, 1:], numbers[:-1, 1:]
    material = glb.add("materials", pbrMetallicRoughness={"baseColorFactor": [*color, 1], "metallicFactor": 0, "roughnessFactor": 0.5})
    return glb.add("meshes", primitives=[{
        "attributes": {"POSITION": glb.accessor(points.reshape(-1, 3), bounded=True),
                       "NORMAL": glb.accessor(normals.reshape(-1, 3)), **attributes},
        "indices": glb.accessor(np.stack([a, b, c, a, c, d], -1).ravel(), "uint32"), "material": material}])


def ball(rows: int, columns: int, bumps: float = 0) -> Floats:
    down, around = np.meshgrid(np.linspace(1e-3, math.pi - 1e-3, rows + 1), np.linspace(2 * math.pi, 0, columns + 1), indexing="ij")
    radius = 1 + bumps * np.sin(down) * np.sin(40 * down) * np.sin(50 * around)
    return radius[..., None] * np.stack([np.sin(down) * np.cos(around), np.cos(down), np.sin(down) * np.sin(around)], -1)


def add_floor(glb: Glb, half_side: float) -> None:
    corners = np.array([[[x, 0, z] for x in (-half_side, half_side)] for z in (-half_side, half_side)], float)
    glb.add_root(mesh=grid_mesh(glb, corners, (0.5, 0.5, 0.5)))


def tiny() -> Glb:
    """A ball of 256 triangles."""
    glb = Glb()
    glb.add_root(mesh=grid_mesh(glb, ball(8, 16), (0.8, 0.2, 0.1)))
    return staged(glb, (1.5, 1, 2), (0, 0, 0))


def dense() -> Glb:
    """One mesh of ten million triangles."""
    glb = Glb()
    glb.add_root(mesh=grid_mesh(glb, ball(2000, 2500, 0.02), (0.7, 0.6, 0.4)))
    return staged(glb, (1.2, 0.8, 1.6), (0, 0, 0))


def instances() -> Glb:
    """100,000 nodes with a pebble of 24 triangles each, on a floor."""
    glb = Glb()
    pebble, dice = grid_mesh(glb, ball(3, 4), (0.2, 0.5, 0.7)), random.Random(1)
    for i in range(100_000):
        glb.add_root(mesh=pebble, translation=[i % 400 / 4 - 50, 0.1, i // 400 / 4 - 31], scale=[dice.uniform(0.05, 0.12)] * 3)
    add_floor(glb, 50)
    return staged(glb, (-30, 6, 25), (0, 0, 0))


def crowd() -> Glb:
    """200 swaying figures of 5,000 triangles, each with a skeleton of 16 joints and a motion of its own."""
    glb, dice, joints, height = Glb(), random.Random(1), 16, 1.8
    points = (ball(50, 50) + (0, 1, 0)) * (0.25, height / 2, 0.18)
    level = points[..., 1].reshape(-1, 1) / height * (joints - 1)
    nearest = np.clip(np.floor(level) + (-1, 0, 1, 2), 0, joints - 1)
    weights = np.exp(-np.square(np.floor(level) + (-1, 0, 1, 2) - level))
    figure = grid_mesh(glb, points, (0.8, 0.4, 0.3), JOINTS_0=glb.accessor(nearest, "uint16"),
                       WEIGHTS_0=glb.accessor(weights / weights.sum(1, keepdims=True)))
    step = height / (joints - 1)
    binds = np.tile(np.eye(4), (joints, 1, 1))
    binds[:, 3, 1] = -step * np.arange(joints)
    inverse_binds = glb.accessor(binds)
    for i in range(200):
        chain = [glb.add_root(translation=[i % 20 - 9.5, 0, i // 20 - 4.5])]
        for _ in range(joints - 1):
            chain.append(glb.add("nodes", translation=[0, step, 0]))
            glb.doc["nodes"][chain[-2]]["children"] = [chain[-1]]
        for joint in chain:
            angles = 0.05 * np.sin(np.linspace(0, 8 * math.pi, 33) + dice.uniform(0, 2))
            glb.animate(joint, "rotation", np.stack([0 * angles, 0 * angles, np.sin(angles), np.cos(angles)], -1), 0.25)
        glb.add_root(mesh=figure, skin=glb.add("skins", joints=chain, inverseBindMatrices=inverse_binds))
    add_floor(glb, 15)
    return staged(glb, (-7, 4, 9), (0, 0, 0))


GENERATED = {make.__name__: make for make in (tiny, crowd, instances, dense)}
