// A few milliseconds of work that allocates nothing. As a worker, it does so for each message.
export function sum() {
  let total = 1;
  for (let step = 0; step < 400_000; step++) total = (Math.imul(total, 31) + step) | 0;
  return total;
}

if (!self.document) self.onmessage = () => postMessage(sum());
