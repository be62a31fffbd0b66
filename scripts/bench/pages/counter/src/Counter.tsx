import type { JSX } from 'preact';
import { useState } from 'preact/hooks';

export function Counter(): JSX.Element {
  const [count, setCount] = useState(0);
  return <button onClick={() => setCount(count + 1)}>{count}</button>;
}
