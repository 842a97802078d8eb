import { randomBytes, randomUUID } from 'node:crypto';
import sharp from 'sharp';

const [WIDTH, HEIGHT] = [4032, 3024];

/** Enlarged noise, which compresses about as badly as a phone's photo. */
export function cameraJpeg(): Promise<Buffer> {
  const raw = { width: WIDTH / 4, height: HEIGHT / 4, channels: 3 } as const;
  const image = sharp(randomBytes(raw.width * raw.height * 3), { raw }).resize(WIDTH, HEIGHT);
  return image.withMetadata({ orientation: 6 }).jpeg({ quality: 75 }).toBuffer();
}

export async function signUp(url: string): Promise<{ id: string; token: string }> {
  const reply = await fetch(`${url}/api/auth/sign-up/email`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ email: `${randomUUID()}@example.com`, password: randomUUID(), name: 'Bench Mark' }),
  });
  const { token, user } = (await reply.json()) as { token: string; user: { id: string } };
  return { id: user.id, token };
}
