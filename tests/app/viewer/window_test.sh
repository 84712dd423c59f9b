#!/usr/bin/env bash
# Drives the viewer with xdotool, and checks that its screenshot is what the command that it copies then captures.
# The viewer takes input in order however slow it is, so each step only has to wait for its result.
# Usage: xvfb-run -a window_test.sh PROGRAM
set -euo pipefail
PATH=$(dirname "$(readlink -f "$1")"):$PATH
folder=$(mktemp -d)
cd "$folder"
export XDG_STATE_HOME=$folder/state XDG_CONFIG_HOME=$folder/config
trap 'kill $(jobs -p) 2>/dev/null || true; wait; rm -r "$folder"' EXIT

fail() {
    echo "window test: $1" >&2
    cat messages.txt >&2
    exit 1
}

# await WHAT COMMAND...
await() {
    local deadline=$((SECONDS + 180))
    until "${@:2}" >/dev/null 2>&1; do
        ((SECONDS < deadline)) || fail "gave up waiting for $1"
        [[ ! -v viewer ]] || kill -0 "$viewer" 2>/dev/null || fail "the viewer ended before $1"
        sleep 0.2
    done
}

has_lines() { (($(wc -l <commands.txt) > $1)); }

# Presses C, and leaves what the viewer copied in $command.
copy_command() {
    local lines
    lines=$(wc -l <commands.txt)
    xdotool key c
    await "the copied command" has_lines "$lines"
    command=$(tail -n 1 commands.txt)
}

command_has() { copy_command && [[ $command == *"$1"* ]]; }
click() { xdotool mousemove --window "$window" "$1" "$2" click 1; }
window_shown() { xdotool search --onlyvisible --name "^$1 - Woodward"; }
window_hidden() { ! window_shown "$1"; }

# Whether the window shows the green background at a point.
background_at() {
    local X Y SCREEN WINDOW
    eval "$(xdotool mousemove --window "$window" "$1" "$2" getmouselocation --shell)"
    /usr/bin/python3 -c "
from PIL import ImageGrab
red, green, blue = ImageGrab.grab().getpixel(($X, $Y))[:3]
raise SystemExit(green < max(red, blue) + 60)"
}
panel_at() { ! background_at "$@"; }

printf 'v %s\n' '0 0 0' '1 0 0' '0 1 0' >first.obj
cp first.obj 'the pyramid.obj'
echo 'f 1 2 3' >>first.obj
printf '%s\n' 'v 0 0 1' 'f 1 3 2' 'f 1 2 4' 'f 1 4 3' 'f 2 3 4' >>'the pyramid.obj'
touch commands.txt messages.txt

openbox >/dev/null 2>&1 &
await "the window manager" xdotool get_num_desktops
woodward first.obj --size 620x400 --preset bare --background 0,0.5,0 --set exposure.ev=0 >commands.txt 2>messages.txt &
viewer=$!
await "the window" window_shown first.obj
window=$(window_shown first.obj)
xdotool windowactivate --sync "$window"

echo "opening a file"
xdotool key o type 'the pyramid.obj'
xdotool key Return
await "the file to open" window_shown 'the pyramid.obj'
await "the list of recent files" grep 'the pyramid.obj' state/woodward/recent.json

echo "orbiting"
copy_command
before=$command
xdotool mousemove --window "$window" 480 200 mousedown 1 mousemove --window "$window" 520 220 mouseup 1
copy_command
[[ $command != "$before" ]] || fail "dragging did not move the camera"

echo "changing a setting, and adding a light"
click 150 58
click 150 140
xdotool type tonemap.dither
xdotool key Return
click 193 194
command_has tonemap.dither=true || fail "the panel did not change the setting: $command"
click 100 58
click 126 287
command_has add_light=point || fail "the panel did not add a light: $command"

echo "opening the inspector"
await "the picture" background_at 595 25
xdotool key i
await "the inspector" panel_at 595 25
xdotool key i
await "the inspector to close" background_at 595 25

echo "resizing and minimising"
xdotool windowsize "$window" 531 333
await "the new size" command_has '--size 531x333'
xdotool windowminimize "$window"
await "the window to go" window_hidden 'the pyramid.obj'
xdotool windowactivate --sync "$window"
await "the window to come back" background_at 515 25

echo "spoiling the file"
mv 'the pyramid.obj' kept.obj
echo 'f 7 8 9' >'the pyramid.obj'
await "the error" grep 'the pyramid.obj: ' messages.txt

echo "saving a screenshot"
xdotool key p
await "the screenshot" test -s woodward-001.png
copy_command
xdotool key alt+F4
timeout 180 tail --pid="$viewer" -f /dev/null || fail "the window did not close"
wait "$viewer" || fail "the viewer ended with status $?"

mv kept.obj 'the pyramid.obj'
sh -c "$command"
/usr/bin/python3 - <<'PYTHON'
import numpy as np
from PIL import Image

shown, captured = (np.asarray(Image.open(name), float) for name in ("woodward-001.png", "capture.png"))
assert shown.shape[:2] == (333, 531), f"the screenshot is {shown.shape}"
assert shown[..., 0].std() > 10, "the screenshot shows no scene"
difference = np.abs(shown - captured).mean()
assert difference < 0.1, f"the capture differs from the screenshot by {difference:.2f} of 255"
PYTHON
[[ ! -e imgui.ini ]]
echo "the viewer shows what its command captures"
