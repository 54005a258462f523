// Loaded with `node --require`: the microphone plays the 16-bit samples in the file $MICROPHONE.
const { readFileSync } = require("node:fs");

const sound = new Int16Array(Uint8Array.from(readFileSync(process.env.MICROPHONE)).buffer);

require("@picovoice/pvrecorder-node").PvRecorder = class {
  #frameLength;
  #position = 0;

  static getAvailableDevices() {
    return ["A recording"];
  }

  constructor(frameLength) {
    this.#frameLength = frameLength;
  }

  start() {}

  readSync() {
    const frame = new Int16Array(this.#frameLength);
    frame.set(sound.subarray(this.#position, this.#position + frame.length));
    this.#position += frame.length;
    return frame;
  }

  release() {}
};
