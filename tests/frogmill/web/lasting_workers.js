// Starting the site's engine takes longer than most tests do. So its real workers live in a tab that stays open, at
// licences.txt, and each page's `Worker` only passes messages to and from them. `tests/site` starts them as visitors do.

if (location.pathname.endsWith("/licences.txt")) {
  for (const name of ["first", "second"]) {
    const [channel, worker] = [new BroadcastChannel(name), new Worker("static/site/worker.js", { type: "module" })];
    channel.onmessage = ({ data }) => data.parts && worker.postMessage(data);
    worker.onmessage = ({ data }) => channel.postMessage(data);
  }
} else {
  window.Worker = class extends BroadcastChannel {
    constructor(_address, { name }) {
      super(name);
      this.addEventListener("message", (event) => event.data.parts && event.stopImmediatePropagation()); // another tab's
    }
  };
}
