"""The handlers in a browser's Web Worker, under Pyodide. `static/site/worker.js` calls `adapter`."""
