/** Chromium cannot be given a gamepad, so this fakes its API, in the page. */
export function fakePads() {
  const pads = [];
  navigator.getGamepads = () => pads;
  window.plug = (index, isIn) => {
    pads[index] = isIn
      ? { index, connected: true, axes: [0, 0], buttons: new Array(17).fill({ pressed: false }) }
      : null;
    dispatchEvent(new Event(isIn ? "gamepadconnected" : "gamepaddisconnected"));
  };
  const polled = () => new Promise((resolve) => setTimeout(resolve, 20));
  window.push = async (index, number) => {
    for (const pressed of [true, false]) {
      pads[index].buttons[number] = { pressed };
      await polled();
    }
  };
  window.tilt = (index, value, axis = 0) => pads[index].axes.fill(value, axis, axis + 1);
}
