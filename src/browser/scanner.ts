// Fetched when the camera is first asked for.
import decodeQR from 'qr/decode.js';

/** An old tablet needs the rest of its time to show the picture. */
const REST_MS = 150;

/** Shows the camera in `video`, and reports each QR code that it sees, until `signal` aborts. It rejects without one. */
export async function scan(
  video: HTMLVideoElement,
  onText: (text: string) => void,
  signal: AbortSignal,
): Promise<void> {
  const stream = await navigator.mediaDevices.getUserMedia({ video: { facingMode: 'environment', width: 1280 } });
  const canvas = document.createElement('canvas');
  const context = canvas.getContext('2d', { willReadFrequently: true });
  video.srcObject = stream;

  function read(): string | undefined {
    const { videoWidth: width, videoHeight: height } = video;
    Object.assign(canvas, { width, height });
    try {
      context?.drawImage(video, 0, 0);
      return context ? decodeQR(context.getImageData(0, 0, width, height)) : undefined;
    } catch {
      // The library throws at a frame with no code in it.
      return undefined;
    }
  }

  while (!signal.aborted) {
    const text = read();
    if (text) onText(text);
    await new Promise((resolve) => setTimeout(resolve, REST_MS));
  }
  stream.getTracks().forEach((track) => track.stop());
}
