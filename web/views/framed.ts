import type { App } from '../state/app';
import { addStyles } from './styles';

/** Tells the page around a frame how tall its content is, until `signal` aborts. */
export function reportHeight(app: App, signal: AbortSignal): void {
  // Content that filled its frame would grow with it, and never shrink.
  addStyles(':host([standalone]) .strata { min-height: 0; }');
  let told = 0;
  const tell = () => {
    const height = Math.ceil(document.documentElement.getBoundingClientRect().height);
    if (height === told || !(app.opened || app.problem)) return;
    told = height;
    // A height is no secret, and the host's origin is unknown.
    parent.postMessage({ subject: 'lti.frameResize', height }, '*');
  };
  const observer = new ResizeObserver(tell);
  observer.observe(document.documentElement);
  signal.addEventListener('abort', () => observer.disconnect());
}
