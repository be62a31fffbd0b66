// The script of a SCORM package's one page. It passes the embed's score on to the gradebook.
const frame = document.querySelector('iframe');
const trouble = document.querySelector('p');
const site = new URL(frame.src).origin;
const { passMark } = frame.dataset;
const PATIENCE_MS = 15_000;

/** SCORM 1.2 puts it in a frame above this one, or above the window that opened this one. */
function findApi(from) {
  try {
    if (from.API) return from.API;
  } catch {
    // That frame is another site's.
  }
  return from === from.parent ? from.opener && findApi(from.opener) : findApi(from.parent);
}

const api = findApi(window);
const get = (name) => api.LMSGetValue(`cmi.core.${name}`);
const set = (name, value) => api.LMSSetValue(`cmi.core.${name}`, String(value));
let isStarted = false;

function start() {
  isStarted = true;
  api.LMSInitialize('');
  if (get('lesson_status') === 'not attempted') set('lesson_status', 'incomplete');
  // Without this, a gradebook may begin the next visit with no score to keep.
  set('exit', 'suspend');
  api.LMSCommit('');
  addEventListener('pagehide', () => api.LMSFinish(''), { once: true });
}

function statusOf(score) {
  if (!passMark) return 'completed';
  return score >= Number(passMark) ? 'passed' : 'failed';
}

function report({ solved, total }) {
  if (!Number.isInteger(solved) || !Number.isInteger(total) || solved < 0 || solved > total || total === 0) return;
  const best = Math.max(Math.round((100 * solved) / total), Number(get('score.raw')) || 0);
  set('score.min', 0);
  set('score.max', 100);
  set('score.raw', best);
  set('lesson_status', statusOf(best));
  api.LMSCommit('');
}

function say(text) {
  trouble.textContent = text;
  trouble.hidden = !text;
}

const waiting = setTimeout(() => say(trouble.dataset.unreached), PATIENCE_MS);

addEventListener('message', ({ source, origin, data }) => {
  if (source !== frame.contentWindow || origin !== site) return;
  if (data?.type === 'last-stone:result' && isStarted) report(data);
  if (data?.type !== 'last-stone:ready') return;
  clearTimeout(waiting);
  say(api ? '' : trouble.dataset.unrecorded);
  if (api && !isStarted) start();
});
