import { exercise } from "./exercise.js";

function inWorker(engine) {
  const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
  worker.postMessage(engine);
  return new Promise((resolve) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = ({ message }) => resolve({ failure: `the worker failed: ${message}` });
  });
}

const query = new URLSearchParams(location.search);
const run = query.get("place") === "worker" ? inWorker : exercise;
run(query.get("engine")).then((report) => {
  document.body.appendChild(document.createElement("output")).textContent = JSON.stringify(report);
});
