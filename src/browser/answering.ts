/** In a worker: answers each question, or says why it could not. */
export function answerWith<Question>(answer: (question: Question) => unknown): void {
  addEventListener('message', ({ data }: MessageEvent<Question>) => {
    try {
      postMessage({ answer: answer(data) });
    } catch (error) {
      postMessage({ error: String(error) });
    }
  });
}
