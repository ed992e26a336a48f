// A few notes for each thing that the turtle does, for players who cannot read the messages.

// Each note is its first and last pitch in hertz.
const TUNES = {
  moved: [[392, 440]],
  turned: [[523, 587]],
  pushed: [[147, 175]],
  melted: [
    [1400, 300],
    [880, 1175],
  ],
  missed: [[1400, 300]],
  bumped: [[130, 70]],
  collected: [
    [784, 784],
    [1047, 1047],
  ],
  time: [880, 659, 880, 659, 880, 659, 880, 659].map((pitch) => [pitch, pitch]),
  won: [
    [523, 523],
    [659, 659],
    [784, 784],
    [1047, 1047],
  ],
};
const NOTE_SECONDS = 0.13;
let speaker;

export function sound(event) {
  speaker ??= new AudioContext();
  TUNES[event].forEach(([from, to], index) => {
    const start = speaker.currentTime + index * NOTE_SECONDS;
    const end = start + NOTE_SECONDS * 1.4;
    const [note, volume] = [new OscillatorNode(speaker, { type: "triangle" }), new GainNode(speaker)];
    note.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, end);
    volume.gain.setValueAtTime(0.12, start).exponentialRampToValueAtTime(0.001, end);
    note.connect(volume).connect(speaker.destination);
    note.start(start);
    note.stop(end);
  });
}
